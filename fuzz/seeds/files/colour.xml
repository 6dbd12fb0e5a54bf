<?xml version="1.0"?>
<puzzleset>
<puzzle type="grid" defaultcolor="black">
<title>Flag</title>
<color name="red" char="*">D1495B</color>
<color name="white" char=".">FFF</color>
<color name="teal" char="%">00798C</color>
<clues type="columns">
<line><count color="red">1</count><count color="teal">1</count></line>
<line><count color="red">2</count></line>
<line><count color="teal">1</count></line>
</clues>
<clues type="rows">
<line><count color="red">2</count><count color="teal">1</count></line>
<line><count color="teal">1</count><count color="red">1</count></line>
</clues>
<solution type="goal"><image>
|**%|
|%*.|
</image></solution>
</puzzle>
</puzzleset>
