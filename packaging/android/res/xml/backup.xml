<?xml version="1.0" encoding="utf-8"?>
<!-- The system stops backing up an app that has more than 25 MB, and the cache can be made again. -->
<full-backup-content>
  <exclude domain="file" path="cache"/>
</full-backup-content>
