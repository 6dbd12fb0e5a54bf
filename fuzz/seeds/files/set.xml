<?xml version="1.0"?>
<!DOCTYPE pbn [<!ENTITY a "b">]>
<puzzleset>
<puzzle type="grid" defaultcolor="black">
<title>Step &amp; stair</title>
<clues type="columns"><line><count>2</count></line><line><count color="black">1</count></line></clues>
<clues type="rows"><line><count>1</count></line><line><count>2</count></line></clues>
</puzzle>
<puzzle><color name="white" char="."/><solution><image>|X.||XX|</image></solution></puzzle>
</puzzleset>
