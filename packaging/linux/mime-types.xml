<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Fairgrid also reads .mk, .g and .xml, but those endings usually mean something else. -->
  <mime-type type="application/x-nonogram">
    <comment>Nonogram</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.non"/>
    <glob pattern="*.nin"/>
    <glob pattern="*.cwd"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-board">
    <comment>Minesweeper board</comment>
    <glob pattern="*.mbf"/>
  </mime-type>
</mime-info>
