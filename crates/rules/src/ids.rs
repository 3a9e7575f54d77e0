//! Typed ids, and the tables and sets that they index.

use crate::fault::{Fault, nearest, short_name};
use crate::source::Kind;
use crate::titles::{Titles, simplified};
use fixedbitset::FixedBitSet;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

/// A position in a dense table.
pub trait Id: Copy + Eq + 'static {
    fn new(index: usize) -> Self;
    fn index(self) -> usize;
}

/// An id of a rule record, which knows the table that it comes from.
pub trait RecordId: Id {
    const KIND: Kind;
}

/// Declares an id type. It stores index + 1, so that an `Option` of it takes no more room.
#[macro_export]
macro_rules! id_type {
    ($(#[$doc:meta])* $name:ident($int:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(std::num::NonZero<$int>);

        impl $crate::Id for $name {
            #[inline]
            fn new(index: usize) -> Self {
                Self(std::num::NonZero::<$int>::MIN.saturating_add(index as $int))
            }

            #[inline]
            fn index(self) -> usize {
                self.0.get() as usize - 1
            }
        }

        $crate::saved_as_index!($name, $int);

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}({})", stringify!($name), $crate::Id::index(*self))
            }
        }
    };
}

macro_rules! record_ids {
    ($($name:ident: $kind:ident),* $(,)?) => {$(
        id_type!($name(u16));

        impl RecordId for $name {
            const KIND: Kind = Kind::$kind;
        }

        /// The table's first record.
        impl Default for $name {
            fn default() -> Self {
                Self::new(0)
            }
        }
    )*};
}

record_ids! {
    AssemblyId: VoteSource, BeliefId: Belief, ResolutionId: Resolution, StageId: CongressStage, WorldProjectId: WorldProject,
    PolicyId: Policy, PolicyBranchId: PolicyBranch,
    OutcomeId: Outcome, PromotionLineId: PromotionLine, PropertyId: Property, SeaLevelId: SeaLevel, SpawnId: Spawn,
    BonusId: Bonus, BonusClassId: BonusClass, BuildId: Build, BuildingId: Building, BuildingClassId: BuildingClass,
    CivId: Civilization, CivicId: Civic, CivicCategoryId: CivicOption, CombatClassId: UnitCombat,
    CorporationId: Corporation,
    CultureLevelId: CultureLevel, EraId: Era, FeatureId: Feature, FlavorId: Flavor, GoodyId: Goody, HurryId: Hurry,
    ImprovementId: Improvement, LeaderId: Leader, LevelId: Level,
    MotionId: Vote, ProcessId: Process, ProjectId: Project,
    PromotionId: Promotion, ReligionId: Religion, RouteId: Route, SpecialBuildingId: SpecialBuilding,
    SpecialUnitId: SpecialUnit, SpecialistId: Specialist, SpeedId: Speed,
    SpyMissionId: EspionageMission, TechId: Tech, TerrainId: Terrain,
    TraitId: Trait, UnitTypeId: Unit, UnitClassId: UnitClass, UpkeepId: Upkeep, VictoryId: Victory, WorldId: World,
}

/// One value for each id.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table<I, T>(Vec<T>, PhantomData<fn(I)>);

impl<I: Id, T> Table<I, T> {
    pub fn filled(len: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self(vec![value; len], PhantomData)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn push(&mut self, value: T) -> I {
        self.0.push(value);
        I::new(self.0.len() - 1)
    }

    pub fn get(&self, id: I) -> Option<&T> {
        self.0.get(id.index())
    }

    pub fn ids(&self) -> impl DoubleEndedIterator<Item = I> + ExactSizeIterator + Clone + use<I, T> {
        (0..self.0.len()).map(I::new)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (I, &T)> + Clone {
        self.0.iter().enumerate().map(|(index, value)| (I::new(index), value))
    }

    pub fn values(&self) -> std::slice::Iter<'_, T> {
        self.0.iter()
    }

    pub fn into_values(self) -> std::vec::IntoIter<T> {
        self.0.into_iter()
    }

    pub fn values_mut(&mut self) -> std::slice::IterMut<'_, T> {
        self.0.iter_mut()
    }

    pub fn fill(&mut self, value: T)
    where
        T: Clone,
    {
        self.0.fill(value);
    }

    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Table<I, U> {
        self.0.iter().map(convert).collect()
    }
}

/// A record with a type name.
pub trait Named {
    fn name(&self) -> &str;
}

impl<I: RecordId, T: Named> Table<I, T> {
    /// Finds a record by its type (`HANDICAP_DEITY`), or in any case by its short name (`deity`) or its display name.
    pub fn find(&self, given: &str) -> Result<I, Fault> {
        let named = |test: &dyn Fn(&str) -> bool| self.0.iter().position(|record| test(record.name())).map(I::new);
        let titled = |test: &dyn Fn(&str) -> bool| named(&|name| Titles::in_use(name).is_some_and(|it| test(&it)));
        let wanted = given.trim().replace([' ', '-'], "_");
        let spelled_out = named(&|name| name == given)
            .or_else(|| titled(&|title| title == given.trim()))
            .or_else(|| named(&|name| name.eq_ignore_ascii_case(&wanted)));
        if let Some(id) = spelled_out {
            return Ok(id);
        }
        let by_short_name = named(&|name| short_name(name).eq_ignore_ascii_case(&wanted));
        let plain = simplified(given);
        match (by_short_name, titled(&|title| simplified(title) == plain)) {
            (Some(one), Some(other)) if one != other => {
                let [one, other] = [one, other].map(|id| self[id].name());
                let cause = format!("\"{given}\" is the short name of {one} and the display name of {other}");
                Err(Fault::new(cause).hint("write the type"))
            }
            (Some(id), _) | (_, Some(id)) => Ok(id),
            (None, None) => Err(self.unknown(given)),
        }
    }

    fn unknown(&self, given: &str) -> Fault {
        let names = || self.0.iter().map(T::name);
        let titles: Vec<String> = names().map(|name| Titles::in_use(name).unwrap_or_else(|| name.into())).collect();
        let fault = Fault::new(format!("unknown {} \"{given}\"", I::KIND.noun()));
        let fault = fault.suggest(given, names());
        if nearest(given, names()).is_some() { fault } else { fault.suggest(given, titles.iter().map(String::as_str)) }
    }
}

impl<I, T> Default for Table<I, T> {
    fn default() -> Self {
        Self(Vec::new(), PhantomData)
    }
}

impl<I, T> FromIterator<T> for Table<I, T> {
    fn from_iter<S: IntoIterator<Item = T>>(values: S) -> Self {
        Self(values.into_iter().collect(), PhantomData)
    }
}

impl<I: Id, T> Index<I> for Table<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: I) -> &T {
        &self.0[id.index()]
    }
}

impl<I: Id, T> IndexMut<I> for Table<I, T> {
    #[inline]
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.0[id.index()]
    }
}

/// A set of ids, sized by the table that they index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IdSet<I>(FixedBitSet, PhantomData<fn(I)>);

impl<I: Id> IdSet<I> {
    pub fn new(table_len: usize) -> Self {
        Self(FixedBitSet::with_capacity(table_len), PhantomData)
    }

    #[inline]
    pub fn contains(&self, id: I) -> bool {
        self.0.contains(id.index())
    }

    /// Whether an optional requirement is met: true for `None`.
    #[inline]
    pub fn allows(&self, needed: Option<I>) -> bool {
        needed.is_none_or(|id| self.contains(id))
    }

    #[inline]
    pub fn contains_all(&self, needed: &[I]) -> bool {
        needed.iter().all(|&id| self.contains(id))
    }

    /// Whether a choice of requirements is met: true if there is none to choose from.
    #[inline]
    pub fn contains_one(&self, choices: &[I]) -> bool {
        choices.is_empty() || choices.iter().any(|&id| self.contains(id))
    }

    /// Returns whether the id is new.
    #[inline]
    pub fn insert(&mut self, id: I) -> bool {
        !self.0.put(id.index())
    }

    pub fn set(&mut self, id: I, present: bool) {
        self.0.set(id.index(), present);
    }

    pub fn remove(&mut self, id: I) {
        self.0.remove(id.index());
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn add_all(&mut self, other: &Self) {
        self.0.union_with(&other.0);
    }

    pub fn table_len(&self) -> usize {
        self.0.len()
    }

    pub fn len(&self) -> usize {
        self.0.count_ones(..)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_clear()
    }

    pub fn iter(&self) -> impl Iterator<Item = I> + '_ {
        self.0.ones().map(I::new)
    }

    pub fn minus<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = I> + 'a {
        // By words, since most of a player's tiles or techs are the other's too.
        let others = other.0.as_slice().iter().chain(std::iter::repeat(&0));
        let words = self.0.as_slice().iter().zip(others).map(|(own, other)| own & !other).enumerate();
        words.flat_map(|(place, word)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            let bits = rests.take_while(|&rest| rest != 0).map(usize::trailing_zeros);
            bits.map(move |bit| I::new(place * usize::BITS as usize + bit as usize))
        })
    }

    pub fn count_minus(&self, other: &Self) -> usize {
        self.0.difference_count(&other.0)
    }

    pub fn shared(&self, other: &Self) -> Self {
        Self(&self.0 & &other.0, PhantomData)
    }
}

impl<I> Default for IdSet<I> {
    fn default() -> Self {
        Self(FixedBitSet::new(), PhantomData)
    }
}

impl<I> Hash for IdSet<I> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.ones().for_each(|index| index.hash(state));
        state.write_u8(0xff);
    }
}

#[cfg(test)]
mod tests {
    use super::{Id, IdSet, TechId};

    fn set(table_len: usize, members: &[usize]) -> IdSet<TechId> {
        let mut set = IdSet::new(table_len);
        members.iter().for_each(|&member| _ = set.insert(TechId::new(member)));
        set
    }

    #[test]
    fn a_difference_crosses_words_and_goes_past_a_shorter_set() {
        let (own, other) = (set(400, &[0, 5, 63, 64, 130, 399]), set(70, &[5, 64, 69]));
        assert_eq!(own.minus(&other).map(Id::index).collect::<Vec<_>>(), [0, 63, 130, 399]);
        assert_eq!(other.minus(&own).map(Id::index).collect::<Vec<_>>(), [69]);
    }
}
