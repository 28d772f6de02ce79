<tileset name="t"><image source="a.png" width="16" height="16"/></tileset>
