-- A semicolon here ends nothing; nor /* here; */
ALTER TABLE HandicapInfos ADD HappinessDefaultCapital integer DEFAULT 0;
/* é */ UPDATE HandicapInfos SET DifficultyBonusBase = 2 * ID WHERE Type <> 'a;b';
INSERT INTO HandicapInfos (Type, AITrainPercent) VALUES ("HANDICAP_TYRANT", 50);
CREATE TRIGGER Echo AFTER INSERT ON HandicapInfos BEGIN DELETE FROM HandicapInfo_Goodies; END;
