<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.fairgrid.Fairgrid</id>
  <name>Fairgrid</name>
  <summary>Fair, touch-first grid puzzles</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Minesweeper, Nonogram, Numbers and Picture in one app, for a touchscreen, a mouse or a keyboard.
      It works offline, with no ads, accounts or tracking.
    </p>
    <ul>
      <li>Deals can be solved by logic, with no guessing</li>
      <li>A coach teaches techniques through hints, lessons, drills and reviews</li>
      <li>Daily puzzles, a gallery of nonograms, and an editor</li>
      <li>Games are saved as they are played</li>
      <li>Your own photos become sliding puzzles and nonograms</li>
    </ul>
  </description>
  <launchable type="desktop-id">fairgrid.desktop</launchable>
  <provides>
    <binary>fairgrid</binary>
    <mediatype>application/x-nonogram</mediatype>
    <mediatype>application/x-minesweeper-board</mediatype>
  </provides>
  <supports>
    <control>touch</control>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <requires>
    <display_length compare="ge">320</display_length>
  </requires>
  <content_rating type="oars-1.1"/>
</component>
