<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="72" tileheight="36" tilecount="37" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="tree">
  <image width="16" height="20" source="props/tree.png" />
 </tile>
 <tile id="1" type="tree">
  <image width="16" height="20" source="props/tree-blossom.png" />
 </tile>
 <tile id="2" type="tree">
  <image width="16" height="20" source="props/tree-autumn.png" />
 </tile>
 <tile id="3" type="tree">
  <image width="14" height="22" source="props/pine.png" />
 </tile>
 <tile id="4" type="tree">
  <image width="16" height="21" source="props/palm.png" />
 </tile>
 <tile id="5" type="car">
  <image width="13" height="8" source="props/car-red.png" />
 </tile>
 <tile id="6" type="car">
  <image width="13" height="8" source="props/car-white.png" />
 </tile>
 <tile id="7" type="car">
  <image width="13" height="8" source="props/car-yellow.png" />
 </tile>
 <tile id="8" type="car">
  <image width="13" height="8" source="props/car-blue.png" />
 </tile>
 <tile id="9" type="car">
  <image width="8" height="12" source="props/car-red-south.png" />
 </tile>
 <tile id="10" type="car">
  <image width="8" height="12" source="props/car-white-south.png" />
 </tile>
 <tile id="11" type="car">
  <image width="8" height="12" source="props/car-yellow-south.png" />
 </tile>
 <tile id="12" type="car">
  <image width="8" height="12" source="props/car-blue-south.png" />
 </tile>
 <tile id="13" type="car">
  <image width="23" height="11" source="props/bus.png" />
 </tile>
 <tile id="14" type="car">
  <image width="21" height="11" source="props/lorry.png" />
 </tile>
 <tile id="15" type="train">
  <image width="32" height="11" source="props/carriage.png" />
 </tile>
 <tile id="16" type="container">
  <image width="18" height="11" source="props/container-red.png" />
 </tile>
 <tile id="17" type="container">
  <image width="18" height="11" source="props/container-teal.png" />
 </tile>
 <tile id="18" type="container">
  <image width="18" height="16" source="props/container-stack.png" />
 </tile>
 <tile id="19" type="crane">
  <image width="34" height="36" source="props/crane.png" />
 </tile>
 <tile id="20" type="boat">
  <image width="24" height="17" source="props/tug.png" />
 </tile>
 <tile id="21" type="boat">
  <image width="19" height="22" source="props/yacht.png" />
 </tile>
 <tile id="22" type="boat">
  <image width="72" height="29" source="props/freighter.png" />
 </tile>
 <tile id="23" type="boat">
  <image width="7" height="9" source="props/buoy.png" />
 </tile>
 <tile id="24" type="fountain">
  <image width="28" height="25" source="props/fountain.png" />
 </tile>
 <tile id="25" type="crowd">
  <image width="17" height="11" source="props/crowd.png" />
 </tile>
 <tile id="26" type="lamp">
  <image width="5" height="12" source="props/lamp.png" />
 </tile>
 <tile id="27" type="bench">
  <image width="10" height="5" source="props/bench.png" />
 </tile>
 <tile id="28" type="parasol">
  <image width="11" height="11" source="props/parasol-red.png" />
 </tile>
 <tile id="29" type="parasol">
  <image width="11" height="11" source="props/parasol-teal.png" />
 </tile>
 <tile id="30" type="tree">
  <image width="13" height="16" source="props/cactus.png" />
 </tile>
 <tile id="31" type="rock">
  <image width="15" height="11" source="props/boulder.png" />
 </tile>
 <tile id="32" type="rock">
  <image width="15" height="11" source="props/boulder-red.png" />
 </tile>
 <tile id="33" type="bones">
  <image width="43" height="17" source="props/bones.png" />
 </tile>
 <tile id="34" type="statue">
  <image width="11" height="19" source="props/idol.png" />
 </tile>
 <tile id="35" type="water_tower">
  <image width="16" height="28" source="props/water-tower.png" />
 </tile>
 <tile id="36" type="pump">
  <image width="22" height="17" source="props/oil-pump.png" />
 </tile>
</tileset>
