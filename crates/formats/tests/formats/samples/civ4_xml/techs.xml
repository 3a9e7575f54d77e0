<?xml version="1.0"?>
<Civ4TechInfos xmlns="x-schema:None.xml"><TechInfos>
<TechInfo><Type>TECH_DEFAULTS</Type><Era>ERA_DAWN</Era><iAIWeight>3</iAIWeight></TechInfo>
<TechInfo><Type>TECH_ROPE</Type><iCost>4<!-- coût -->0</iCost><Help><![CDATA[a < b]]> &amp; c</Help><bForceOverwrite>0</bForceOverwrite></TechInfo>
<TechInfo>
	<Type>TECH_KITES</Type><iCost> 90 </iCost><OrPreReqs/>
	<AndPreReqs><PrereqTech>TECH_ROPE</PrereqTech></AndPreReqs>
	<Flavors><Flavor><FlavorType>FLAVOR_WIND</FlavorType><iFlavor>2</iFlavor></Flavor></Flavors>
	<AndDependencyTypes><DependencyType>TECH_ROPE</DependencyType></AndDependencyTypes>
</TechInfo>
</TechInfos></Civ4TechInfos>
