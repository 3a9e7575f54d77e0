<?xml version="1.0"?><!-- made up -- & careless -->
<GameData>
<Table name="HandicapInfos">
	<Column name="ID" type="integer" primarykey="true" autoincrement="true"/>
	<Column name="Type" type="text" notnull="true" unique="true"/>
	<Column name="AITrainPercent" type="integer" default="7"/>
	<Column name="DifficultyBonusBase" type="integer" default="2"/>
</Table>
<Table name="HandicapInfo_Goodies"><Column name="HandicapType" type="text" reference="HandicapInfos(Type)"/></Table>
<HandicapInfos>
	<Row ID="0" Type="HANDICAP_CHIEFTAIN" AITrainPercent="120"/>
	<Row><ID/><Type>HANDICAP_PRINCE</Type></Row>
	<Replace Type="HANDICAP_AI_DEFAULT"/>
	<Update><Set AITrainPercent="90"/><Where Type="HANDICAP_PRINCE"/></Update>
	<Delete Type="HANDICAP_NONE & more"/>
</HandicapInfos>
<DeleteMissingReferences table="HandicapInfos" column="Type"/>
</GameData>
