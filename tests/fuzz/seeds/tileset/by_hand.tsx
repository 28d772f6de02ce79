<!-- tilecount=none, and eel.png is drawn for us -->
<tileset name='t' tilecount = '2'>
 <tile id="0"><image width="8" height="8" source="steel.png"/></tile>
 <tile id="1"><properties><property name="art" value="eel.png"/></properties><image source="eel.png" trans="ff00ff"></image></tile>
</tileset >
<!-- </tileset> -->
