package app.fairgrid;

import android.app.NativeActivity;
import android.content.Intent;
import android.database.Cursor;
import android.graphics.Insets;
import android.net.Uri;
import android.provider.OpenableColumns;
import android.view.WindowInsets;
import android.view.WindowInsetsController;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** What only an activity written in Java can do. src/app/host/android/activity.rs calls it. */
public class FairgridActivity extends NativeActivity {
    private static final int PENDING = 0, COPIED = 1, CREATED = 2, FAILED = 3, CANCELLED = 4;
    private static final int OPEN = 1, CREATE = 2;

    /** Set last, so that the two below are ready when it is seen. */
    private volatile int state = CANCELLED;
    /** The copy's path, the new document's name, or the reason for a failure. */
    private volatile String text = "";
    private volatile int descriptor = -1;
    private volatile long mostBytes;

    public void openDocument(boolean photosOnly, long mostBytes) {
        this.mostBytes = mostBytes;
        pick(new Intent(Intent.ACTION_OPEN_DOCUMENT).setType(photosOnly ? "image/*" : "*/*"), OPEN);
    }

    public void createDocument(String name) {
        // With any other type, the picker would add an extension of its own.
        Intent intent = new Intent(Intent.ACTION_CREATE_DOCUMENT).setType("application/octet-stream");
        pick(intent.putExtra(Intent.EXTRA_TITLE, name), CREATE);
    }

    public int choiceState() {
        return state;
    }

    public String choiceText() {
        return text;
    }

    /** The caller closes it. */
    public int takeDescriptor() {
        state = CANCELLED;
        return descriptor;
    }

    public int[] gestureInsets() {
        WindowInsets all = getWindowManager().getCurrentWindowMetrics().getWindowInsets();
        Insets insets = all.getInsets(WindowInsets.Type.systemGestures());
        return new int[] {insets.left, insets.top, insets.right, insets.bottom};
    }

    /** A "light" bar has dark icons. */
    public void setDark(boolean isDark) {
        int light = WindowInsetsController.APPEARANCE_LIGHT_STATUS_BARS
                | WindowInsetsController.APPEARANCE_LIGHT_NAVIGATION_BARS;
        runOnUiThread(() -> getWindow().getInsetsController().setSystemBarsAppearance(isDark ? 0 : light, light));
    }

    /** Follows the system's setting for touch feedback, and needs no permission. */
    public void vibrate(int feedback) {
        runOnUiThread(() -> getWindow().getDecorView().performHapticFeedback(feedback));
    }

    private void pick(Intent intent, int request) {
        state = PENDING;
        runOnUiThread(() -> {
            try {
                startActivityForResult(intent.addCategory(Intent.CATEGORY_OPENABLE), request);
            } catch (RuntimeException error) {
                settle(FAILED, error.toString());
            }
        });
    }

    @Override
    protected void onActivityResult(int request, int result, Intent data) {
        // After the system has restarted the app, nobody awaits the answer.
        if (state != PENDING || result != RESULT_OK || data == null) {
            settle(CANCELLED, "");
            return;
        }
        // A document may have to be downloaded first.
        new Thread(() -> {
            try {
                Uri document = data.getData();
                if (request == OPEN) {
                    settle(COPIED, copy(document).getPath());
                } else {
                    String name = nameOf(document);
                    descriptor = getContentResolver().openFileDescriptor(document, "w").detachFd();
                    settle(CREATED, name);
                }
            } catch (IOException | RuntimeException error) {
                settle(FAILED, error.toString());
            }
        }).start();
    }

    private void settle(int state, String text) {
        this.text = text;
        this.state = state;
    }

    private File copy(Uri document) throws IOException {
        File folder = new File(getCacheDir(), "chosen");
        folder.mkdirs();
        for (File earlier : folder.listFiles()) {
            earlier.delete();
        }
        File copy = new File(folder, nameOf(document));
        try (InputStream from = getContentResolver().openInputStream(document);
                OutputStream to = new FileOutputStream(copy)) {
            byte[] buffer = new byte[1 << 16];
            long copied = 0;
            for (int count; copied <= mostBytes && (count = from.read(buffer)) >= 0; copied += count) {
                to.write(buffer, 0, count);
            }
        }
        return copy;
    }

    private String nameOf(Uri document) {
        String[] columns = {OpenableColumns.DISPLAY_NAME};
        try (Cursor row = getContentResolver().query(document, columns, null, null, null)) {
            String name = row != null && row.moveToFirst() ? row.getString(0) : null;
            return (name != null ? name : document.getLastPathSegment()).replace('/', '_');
        }
    }
}
