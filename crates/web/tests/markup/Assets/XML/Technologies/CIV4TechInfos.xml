<?xml version="1.0"?>
<!-- A name that would be markup if anything took it for that. -->
<Civ4TechInfos>
  <TechInfos>
    <TechInfo>
      <Type>TECH_&lt;img&gt;</Type>
      <Era>ERA_ANCIENT</Era>
      <iCost>10</iCost>
    </TechInfo>
  </TechInfos>
</Civ4TechInfos>
