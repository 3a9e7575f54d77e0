// The lab's documents in docs/programming.md. This file is for the type checker, and is never loaded.

/**
 * @typedef {Record<string, string | string[] | boolean>} JobFlags
 * @typedef {{
 *   id: string, name: string, rules: string, is_builtin: boolean, defaults: Record<string, string[]>,
 *   unplayed_tables: string[], no_real_engine: string | null }} Mod
 * @typedef {{
 *   id: number, name: string, rules_name: string, request: { rules: string, job: string }, command: string,
 *   state: string, stopping: boolean, error: string | null, played: number, most: number | null, may_end_early: boolean,
 *   batch: { label: string, games: number, played: number }, seconds_left: number | null, notes: string[],
 *   estimates: { measure: string, rows: [string, Estimate][] }, run: string | null }} Job
 * @typedef {{ headline: string, lead: string, cautions: string[], notes: string[] }} Verdict
 * @typedef {{
 *   about: string, confirmed: boolean, edits: { key: string, old: number, new: number }[], rules: string,
 *   mod?: { id: string, name: string }, applied?: boolean, makes_new_rules?: boolean, new_rules?: string | null }} RunEdits
 */

/**
 * A `result.json`, which has the keys of its own job alone.
 * @typedef {{ era: string, arrival: Estimate, date?: string | null }} Arrival
 * @typedef {{ measure: string, name: string, before: number | null, after: number | null, difference: Estimate, detected: boolean }} Shift
 * @typedef {{ name: string, win_rate: Estimate, score_ratio: Estimate, lead_turns: Estimate }} LevelResult
 * @typedef {{
 *   kind: string, profile: string, eras?: Arrival[],
 *   targets?: { era: string, target: number, before: Estimate, after: Estimate, within: boolean }[],
 *   side_effects?: { measure: string, before: Estimate, after: Estimate }[],
 *   variants?: { label: string, changes: Shift[], subjects?: { type: string, score_percent?: Estimate }[] }[],
 *   levels?: LevelResult[], levels_before?: LevelResult[], pace?: { level: string, eras: Arrival[] }[],
 *   ablation?: { fields: { field: string, value: string, set_to: string, log_score_ratio: Estimate }[] },
 *   leaders?: { name: string, games: number, win_rate: Estimate, survival: Estimate, wars_declared: Estimate }[],
 *   items?: { type: string, worth: Estimate, used_percent: number | null, verdict: string | null }[],
 *   ordinary?: { typical: number, margin: number },
 *   tuned?: { key: string, like: string | null, tried: { purpose: string, value: number, worth: Estimate, target: Estimate }[] },
 *   groups?: { setting: string, eras: Arrival[] }[],
 *   fit?: { speeds: { speed: string, rows: { era: string | null, end_turn: number, target_year: number | null }[] }[] } }} Result
 * @typedef {RunHeading & { verdict: Verdict | null, result: Result | null, patch: string | null, display_names: Record<string, string> }} RunAnswer
 */
