<tileset name="t"/>
