<Civ4Defines>
<Define><DefineName>START_YEAR</DefineName><iDefineIntVal>-700</iDefineIntVal></Define>
<Define><DefineName>AI_HANDICAP</DefineName><DefineTextVal>HANDICAP_MILD</DefineTextVal></Define>
</Civ4Defines>
