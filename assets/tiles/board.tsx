<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="board" tilewidth="16" tileheight="16" tilecount="48" columns="8">
 <image source="board.png" width="128" height="96" />
 <tile id="0" type="clay">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="1" type="clay_worn">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="2" type="clay_cracked">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="3" type="clay_top">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="4" type="clay_top_worn">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="5" type="clay_bottom">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="6" type="clay_ledge">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="7" type="clay_block">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="8" type="stone">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="9" type="stone_worn">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="10" type="stone_cracked">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="11" type="stone_top">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="12" type="stone_top_worn">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="13" type="stone_bottom">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="14" type="stone_ledge">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="15" type="stone_block">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="16" type="ice">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="17" type="ice_worn">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="18" type="ice_cracked">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="19" type="ice_top">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="20" type="ice_top_worn">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="21" type="ice_bottom">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="22" type="ice_ledge">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="23" type="ice_block">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="24" type="cake">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="25" type="cake_worn">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="26" type="cake_cracked">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="27" type="cake_top">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="28" type="cake_top_worn">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="29" type="cake_bottom">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="30" type="cake_ledge">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="31" type="cake_block">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="32" type="ladder">
  <properties>
   <property name="terrain" value="ladder" />
  </properties>
 </tile>
 <tile id="33" type="ladder_iron">
  <properties>
   <property name="terrain" value="ladder" />
  </properties>
 </tile>
 <tile id="34" type="ladder_vine">
  <properties>
   <property name="terrain" value="ladder" />
  </properties>
 </tile>
 <tile id="35" type="box">
  <properties>
   <property name="terrain" value="box" />
  </properties>
 </tile>
 <tile id="36" type="box_blue">
  <properties>
   <property name="terrain" value="box" />
  </properties>
 </tile>
 <tile id="37" type="start">
  <properties>
   <property name="terrain" value="start" />
  </properties>
 </tile>
 <tile id="38" type="start_hanging">
  <properties>
   <property name="terrain" value="start" />
  </properties>
 </tile>
 <tile id="39" type="girder">
  <properties>
   <property name="terrain" value="brick" />
  </properties>
 </tile>
 <tile id="40" type="tuft" />
 <tile id="41" type="flowers" />
 <tile id="42" type="bush" />
 <tile id="43" type="signpost" />
 <tile id="44" type="boulder" />
 <tile id="45" type="crystal" />
 <tile id="46" type="bones" />
 <tile id="47" type="lamp" />
</tileset>
