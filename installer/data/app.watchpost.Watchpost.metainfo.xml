<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.watchpost.Watchpost</id>
  <name>Watchpost</name>
  <summary>Act on files when they are complete</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Watchpost watches local and remote folders, waits until each file is complete, and then runs a program, calls a
      webhook or moves the file: in order, and across restarts and faults.
    </p>
    <p>For any file, it can say why nothing has happened to it yet.</p>
  </description>
  <launchable type="desktop-id">watchpost.desktop</launchable>
  <provides>
    <binary>watchpost</binary>
    <binary>watchpost-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
