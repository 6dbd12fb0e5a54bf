<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="app.fairgrid">
  <!-- Android 11 is the first since scoped storage that lets an app read photos by their paths. -->
  <uses-sdk android:minSdkVersion="30" android:targetSdkVersion="35"/>
  <!-- Asked for when the player first chooses a file. There is no permission for the network. -->
  <uses-permission android:name="android.permission.READ_MEDIA_IMAGES"/>
  <uses-permission android:name="android.permission.READ_EXTERNAL_STORAGE" android:maxSdkVersion="32"/>

  <application
      android:label="Fairgrid"
      android:icon="@mipmap/icon"
      android:allowBackup="false"
      android:hasCode="false"
      android:theme="@android:style/Theme.DeviceDefault.NoActionBar">
    <!-- The window follows these changes itself, so the activity must not be restarted for them. -->
    <activity
        android:name="android.app.NativeActivity"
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
