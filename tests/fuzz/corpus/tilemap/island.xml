<?xml version="1.0"?>
<!DOCTYPE IsometricTileMap SYSTEM "map.dtd">
<IsometricTileMap name="Island" width="5" height="3" tileSet="sets/default.xml" tileWidth="64" tileHeight="32" shape="2">
  <Tile index="land" treadableValue="0" elevation="0,0,0,0" spriteName="land"/>
  <Tile index="high" treadableValue="1" elevation="1,1,1,1" spriteName="highland"/>
  <ground>
    land,high,land,land,land
    land,land,land,land,land
    high,land,land,high,high
  </ground>
  <StaticObject GraphicalObject="objects/post.xml" tileX="0" tileY="0" treadableValue="1"/>
  <Object tileX="0" tileY="1"><Item name="Brass Token" quality="100"/></Object>
</IsometricTileMap>
