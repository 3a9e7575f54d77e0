//! The stock fields that hold text, art, sound or the layout of screens.

use super::names::is_among;
use crate::source::Kind;

/// Many tables share these, and a native ruleset may give any record a `Description`.
const FIELDS: &str = "Description ShortDescription Adjective Civilopedia Strategy Help Quote Advisor Cities UniqueNames \
    WeLoveTheKing PopupText SecretaryGeneralText iUnitNameModifier \
    ArtDefineTag ArtStyleType UnitArtStyleType Button TechButton GenericTechButton Texture SymbolPaths ColorType \
    DefaultPlayerColor MovieDefineTag MovieFile VictoryMovie UnitMeshGroups FormationType LayerAnimationPath \
    EntityEvent EffectType iEffectProbability fVisibilityPriority bCenterInCity bGraphicalOnly bUseLSystem bMechanized \
    bQuickCombat bRenderAlways bRenderBelowWater bVisibleAlways \
    Sound SoundMP MovieSound ConstructSound CreateSound FootstepSounds WorldSoundscapeAudioScript CitySoundscapes \
    CivilizationActionSound CivilizationSelectionSound AudioUnitDefeatScript AudioUnitVictoryScript \
    EraInfoSoundtracks bFirstSoundtrackFirst iSoundtrackSpace DiplomacyIntroMusicPeace DiplomacyIntroMusicWar \
    DiplomacyMusicPeace DiplomacyMusicWar \
    HotKey bAltDown bCtrlDown bShiftDown iHotKeyPriority iOrderPriority iGridX iGridY bMapCentering bVisible bPlayable \
    iTGAIndex FontButtonIndex GrowthSound Message";

const DEFINES: &str = "CAMERA_* FIELD_OF_VIEW DISABLE_CLOSE_ZOOM_MODE ALLOW_UNIT_SCALE_ADJUST_ON_ZOOM \
    AIR_BOMB_HEIGHT AIR_DEFEND_DISTANCE AIR_DEFEND_FINISH AIR_EXECUTE_DISTANCE AIR_EXECUTE_FINISH AIR_IDLE_HEIGHT \
    AIR_PATROL_HEIGHT AIR_PATROL_RADIUS AIR_PATROL_SPEED DYING_PAUSE MIN_CITY_ATTACK_MODIFIER_FOR_SIEGE_TOWER \
    BONUS_SCALE IMPROVEMENT_SCALE SHADOW_SCALE SINGLE_UNIT_GFX_EXTRA_SCALE EFFECT_DEFAULT_SIZE GAME_CITY_SIZE_* \
    FLAG_OFFSET* FOW_*_COLOR HEALTH_BAR_WIDTH PLOT_SIZE TERRAIN_POINTS RENDER_* RIVER_Z_BIAS ROUTE_Z_BIAS \
    LAND_IMPROVEMENT WATER_IMPROVEMENT RAND_YIELD_PRESENCE_DIE_ROLLS MAX_YIELD_STACK UNIT_TRAIL_RESOLUTION \
    DEFAULT_ANIM_PAGE_MAX UNIT_ANIM_PAGE_MAX UNIT_MULTISELECT_* MINIMAP_RENDER_SIZE MAX_PLOT_LIST_* TURN_LOG_* \
    EVENT_MESSAGE_* CITY_SCREEN_* CIVILOPEDIA_SHOW_ACTIVE_CIVS_ONLY LEADERHEAD_RANDOM MAX_CIVIC_OPTIONS \
    MAX_NUM_LANGUAGES STANDARD_HANDICAP_QUICK USE_MODDERS_PLAYEROPTION_* VICTORY_SOUNDTRACK_AVAILABLE \
    QUICKSAVE CIV4_VERSION MIN_VERSION SAVE_VERSION";

pub(super) fn includes(kind: Kind, field: &str) -> bool {
    is_among(field, if kind == Kind::Define { DEFINES } else { FIELDS })
}
