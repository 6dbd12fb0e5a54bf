<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="app.fairgrid">
  <!-- Android 11 is the first that tells of the system's gestures and bars as the activity asks. -->
  <uses-sdk android:minSdkVersion="30" android:targetSdkVersion="35"/>
  <!-- There is no permission at all: files come from the system's picker. -->

  <application
      android:label="Fairgrid"
      android:icon="@mipmap/icon"
      android:allowBackup="true"
      android:fullBackupContent="@xml/backup"
      android:theme="@android:style/Theme.DeviceDefault.NoActionBar">
    <!-- The window follows these changes itself, so the activity must not be restarted for them. -->
    <activity
        android:name="app.fairgrid.FairgridActivity"
        android:configChanges="density|fontScale|keyboard|keyboardHidden|navigation|orientation|screenLayout|screenSize|smallestScreenSize|uiMode"
        android:exported="true"
        android:launchMode="singleTask"
        android:windowSoftInputMode="adjustResize">
      <meta-data android:name="android.app.lib_name" android:value="fairgrid"/>
      <intent-filter>
        <action android:name="android.intent.action.MAIN"/>
        <category android:name="android.intent.category.LAUNCHER"/>
      </intent-filter>
    </activity>
  </application>
</manifest>
