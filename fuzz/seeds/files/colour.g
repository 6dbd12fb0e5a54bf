Flag
#declared colours
  1:*  #D1495B
  0:   white  the background
  @:&  #00798C  teal
:rows
2 1@
1@ 1
:columns
1 1@
2
1@
:
