// Generated from protocol/schema.json by `npm run protocol`. Do not edit.

export type Protocol = ClientMessage | ServerMessage | Catalogue;
export type ClientMessage = Hello | Command | Sync | Ping | Posted;
export type ServerMessage = Welcome | Snapshot | Event | Result | Error | Pong | Relay;

/**
 * The first message. With `relay`, a GM asks for the right to speak for that host's chat.
 */
export interface Hello {
  type: "hello";
  versions: number[];
  token: string;
  name?: string | null;
  key?: string | null;
  resume?: Resume | null;
  relay?: string | null;
}
/**
 * The last event that the client has seen.
 */
export interface Resume {
  epoch: string;
  seq: number;
}
/**
 * Chat text. `character` is an exact name, and works as `as NAME` does. A new command that arrives after `expires`, by the server's clock, is refused.
 */
export interface Command {
  type: "command";
  id: string;
  text: string;
  round?: number | null;
  character?: string | null;
  user?: RelayedUser | null;
  actor?: Actor | null;
  expires?: number | null;
}
/**
 * The VTT user whose command a GM's connection passes on.
 */
export interface RelayedUser {
  id: string;
  name?: string;
  gm?: boolean;
}
/**
 * A VTT actor that the sender controls, on the word of the GM's connection. The first command that needs it makes the character, and only that one reads `level`.
 */
export interface Actor {
  id: string;
  name: string;
  level?: number | null;
  npc?: boolean;
}
/**
 * Asks for a snapshot.
 */
export interface Sync {
  type: "sync";
}
/**
 * Asks for a pong.
 */
export interface Ping {
  type: "ping";
}
/**
 * The relay has put every event up to `seq` in its host's chat.
 */
export interface Posted {
  type: "posted";
  seq: number;
}
/**
 * `user` is the id that characters name as their owner, and `now` is the server's clock. `resumed` says that the missed events follow, and not a snapshot.
 */
export interface Welcome {
  type: "welcome";
  version: number;
  role: string;
  epoch: string;
  seq: number;
  user: string;
  name: string;
  campaign: string;
  now: number;
  resumed?: boolean;
  token?: string | null;
  links?: Links | null;
}
/**
 * The links that a GM may hand out.
 */
export interface Links {
  invite: string;
  overlay: string;
}
/**
 * The campaign after event `seq`. `house` is what the house has won this session.
 */
export interface Snapshot {
  type: "snapshot";
  seq: number;
  characters: CharacterView[];
  tables: TableView[];
  debts: Debt[];
  rules: {
    [k: string]: string;
  };
  session: number;
  house: number;
}
/**
 * `ref` names the character safely inside a command's text. `owner` is a user's id, as in `welcome`. `trend` is the running total of this session's winnings, after each of the character's latest rounds.
 */
export interface CharacterView {
  name: string;
  ref: string;
  level: number;
  modifier: number;
  spotted: number;
  staked: number;
  available: number;
  net: number;
  lent: number;
  owner: string | null;
  npc: boolean;
  seat: string | null;
  trend: number[];
}
/**
 * `ref` names the table safely inside a command's text. `entropy` is the round's so far, `not_offered` lists the catalogue's bets that this table's rules leave out, `worst_case` is the most that the house can lose on the round, and `recent` has the newest round first.
 */
export interface TableView {
  name: string;
  ref: string;
  game: string;
  phase: string;
  round: number;
  pot: number;
  commitment: string;
  entropy: string;
  deadline: number | null;
  rules: {
    [k: string]: string;
  };
  not_offered: string[];
  stakes: StakeView[];
  hands: Hand[];
  waiting_for: string[];
  worst_case: number;
  actions: Action[];
  last: RoundSettled | null;
  recent: PastRound[];
}
/**
 * All that one character has on a table.
 */
export interface StakeView {
  character: string;
  total: number;
  bets: Bet[];
}
/**
 * A stake. `on` is the bet's name in the catalogue, and `bet 5 on <on>` places it.
 */
export interface Bet {
  on: string;
  amount: number;
}
/**
 * Dice in front of a character or, with no `character`, the house. A d10's ten is 10.
 */
export interface Hand {
  label: string;
  dice: number[];
  total: number;
  character?: string | null;
  stake?: number;
  note?: string;
  choices?: string[];
}
/**
 * A button. Pressing it sends a command with this `text`, `round` and `character`. With `asks`, the table uses real dice: ask that question and add the answer to the text.
 */
export interface Action {
  label: string;
  text: string;
  round?: number | null;
  character?: string | null;
  gm?: boolean;
  asks?: string | null;
  confirm?: boolean;
}
/**
 * `dice` holds every die of the round; earlier events showed the first `shown` of them.
 */
export interface RoundSettled {
  type: "round_settled";
  table: string;
  game: string;
  round: number;
  dice: Die[];
  results: Settlement[];
  outcome: Outcome;
  next_round: number;
  proof?: Proof | null;
  hands?: Hand[];
  shown?: number;
}
/**
 * One die as it fell, from 1 to `sides`.
 */
export interface Die {
  sides: number;
  value: number;
}
/**
 * A character's one figure for a round, with its Wealth level and modifier afterwards.
 */
export interface Settlement {
  character: string;
  staked: number;
  net: number;
  level: number;
  modifier: number;
  bets?: SettledBet[];
  spots?: Spot[];
  credit_notice?: boolean;
}
export interface SettledBet {
  on: string;
  amount: number;
  net: number;
}
/**
 * Unspent points from one giver. A lower `serial` is an older spot.
 */
export interface Spot {
  giver: string;
  amount: number;
  serial: number;
}
/**
 * How a round came out. `marker` names the box on the board, and the pocket, to light.
 */
export interface Outcome {
  label: string;
  working: string;
  marker?: string | null;
  colour?: string | null;
}
/**
 * What anyone needs to roll a round's dice again.
 */
export interface Proof {
  algorithm: number;
  seed: string;
  entropy: string;
}
export interface PastRound {
  round: number;
  label: string;
  marker: string | null;
  colour: string | null;
  results: Share[];
  undone: boolean;
}
/**
 * An amount that belongs to a character.
 */
export interface Share {
  character: string;
  amount: number;
}
export interface Debt {
  debtor: string;
  giver: string;
  amount: number;
}
/**
 * Something happened.
 */
export interface Event {
  type: "event";
  seq: number;
  at: number;
  text: string;
  event:
    | CharacterJoined
    | CharacterGiven
    | CharacterRenamed
    | CharacterRetired
    | LevelSet
    | SeatTaken
    | TableOpened
    | TableClosed
    | RuleSet
    | RoundOpened
    | BetPlaced
    | BetsWithdrawn
    | HandsDealt
    | HandPlayed
    | DiceAwaited
    | TimerRestarted
    | RoundSettled
    | RoundCancelled
    | RoundUndone
    | PointsSpotted
    | DebtRepaid
    | DebtForgiven
    | WealthChecked
    | WealthAdjusted
    | SessionEnded;
  weight?: string;
  rolled?: Die[];
  actions?: Action[];
}
export interface CharacterJoined {
  type: "character_joined";
  character: string;
  level: number;
  owner?: string | null;
  npc?: boolean;
  actor?: string | null;
}
export interface CharacterGiven {
  type: "character_given";
  character: string;
  owner?: string | null;
  owner_name?: string | null;
  npc?: boolean;
  actor?: string | null;
}
export interface CharacterRenamed {
  type: "character_renamed";
  character: string;
  name: string;
}
export interface CharacterRetired {
  type: "character_retired";
  character: string;
  net: number;
}
export interface LevelSet {
  type: "level_set";
  character: string;
  level: number;
  modifier: number;
}
export interface SeatTaken {
  type: "seat_taken";
  table: string;
  character?: string | null;
  gm?: string | null;
}
export interface TableOpened {
  type: "table_opened";
  table: string;
  game: string;
  gm?: string | null;
}
export interface TableClosed {
  type: "table_closed";
  table: string;
  returned: number;
}
export interface RuleSet {
  type: "rule_set";
  rule: string;
  value: string;
  table?: string | null;
}
export interface RoundOpened {
  type: "round_opened";
  table: string;
  round: number;
  commitment: string;
  rules_version: number;
}
/**
 * `nonce` is what this bet adds to the round's entropy.
 */
export interface BetPlaced {
  type: "bet_placed";
  table: string;
  game: string;
  round: number;
  character: string;
  bets: Bet[];
  pot: number;
  nonce: string;
  manual?: boolean;
  deadline?: number | null;
}
export interface BetsWithdrawn {
  type: "bets_withdrawn";
  table: string;
  round: number;
  character: string;
  amount: number;
  pot: number;
}
export interface HandsDealt {
  type: "hands_dealt";
  table: string;
  game: string;
  round: number;
  dice: Die[];
  hands: Hand[];
  manual?: boolean;
  deadline?: number | null;
}
/**
 * `hands` are all of this character's hands afterwards, and `raised` is any added stake.
 */
export interface HandPlayed {
  type: "hand_played";
  table: string;
  game: string;
  round: number;
  character: string;
  move: string;
  dice: Die[];
  hands: Hand[];
  raised?: number;
  manual?: boolean;
}
/**
 * Every hand is played, and the GM has yet to enter the house's real dice.
 */
export interface DiceAwaited {
  type: "dice_awaited";
  table: string;
  game: string;
  round: number;
  wanted: string;
}
export interface TimerRestarted {
  type: "timer_restarted";
  table: string;
  round: number;
  deadline: number;
}
export interface RoundCancelled {
  type: "round_cancelled";
  table: string;
  round: number;
  reason: string;
  refunds: Share[];
  proof: Proof;
}
/**
 * Each result is the reverse of the settled one.
 */
export interface RoundUndone {
  type: "round_undone";
  table: string;
  round: number;
  results: Settlement[];
}
export interface PointsSpotted {
  type: "points_spotted";
  giver: string;
  receiver: string;
  amount: number;
  debt: number;
}
export interface DebtRepaid {
  type: "debt_repaid";
  debtor: string;
  giver: string;
  amount: number;
  unspent: number;
  debt: number;
}
export interface DebtForgiven {
  type: "debt_forgiven";
  debtor: string;
  giver: string;
  amount: number;
  unspent: number;
}
export interface WealthChecked {
  type: "wealth_checked";
  character: string;
  die: Die;
  level: number;
  modifier: number;
  success: boolean;
}
/**
 * The GM moved a character's net, by `adjust` or, with `cleared`, by `clear`.
 */
export interface WealthAdjusted {
  type: "wealth_adjusted";
  character: string;
  amount: number;
  level: number;
  modifier: number;
  reason?: string;
  cleared?: boolean;
}
export interface SessionEnded {
  type: "session_ended";
  session: number;
  standings: Share[];
  house: number;
  returned: Debt[];
  debts: Debt[];
}
/**
 * The answer to a command, for its sender alone. With `echo`, the text only repeats an event's. With `link`, the text holds that secret link too, so it must not go into a shared chat log.
 */
export interface Result {
  type: "result";
  id: string;
  ok: boolean;
  text: string;
  code?: string | null;
  echo?: boolean;
  link?: string | null;
}
/**
 * A message could not be used, or the connection is about to be closed.
 */
export interface Error {
  type: "error";
  code: string;
  text: string;
}
/**
 * The answer to a ping.
 */
export interface Pong {
  type: "pong";
}
/**
 * This connection now speaks for its host's chat, until it closes. `posted` is the last that a relay reported, if the server remembers any.
 */
export interface Relay {
  type: "relay";
  posted?: number | null;
}
export interface Catalogue {
  games: GameInfo[];
  campaign_rules: RuleInfo[];
}
/**
 * `width` and `height` measure the board. Only a game with a wheel has `wheel`.
 */
export interface GameInfo {
  name: string;
  title: string;
  blurb: string;
  width: number;
  height: number;
  places: Place[];
  rules: RuleInfo[];
  wheel?: Pocket[];
}
/**
 * Where a bet lies on a board that is held upright, as on a phone. A place with a `label` is a box. One without is the line or corner between boxes, and chips go at its centre. `covers` names the boxes that it wins on, and `kind` groups like bets.
 */
export interface Place {
  bet: string;
  kind: string;
  pays: string;
  x: number;
  y: number;
  width: number;
  height: number;
  label?: string | null;
  colour?: string | null;
  covers?: string[];
}
/**
 * A house rule takes one of `words`, or a whole number in the range `numbers`.
 */
export interface RuleInfo {
  key: string;
  help: string;
  default: string;
  words: string[];
  numbers?: [number, number] | null;
}
export interface Pocket {
  label: string;
  colour: string;
}
