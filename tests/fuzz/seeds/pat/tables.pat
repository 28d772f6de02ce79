%ext ck4
%version 1.4 # a comment
%patch $30E82 315W 316W 1W 0L 7W 64W -8W $09DC16C9RL $09DC1752RL 0L $3F00W
%patch $32D70 -1W 0W 4W 0L 4W 0L 0L 0L 0L $303EW
%patch $30A3D "A \"word\"\n" 0
%patch $30764 $2EE71BCDL
%patch $30E10 [520W]
%patchfile $249C2 "some tiles.tli" 4 200
%level.name 1 One \# two
%level.hint 7 Up
and down
%version 1.0
%abort
%end
