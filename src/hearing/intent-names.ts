/** The intents, in the groups that a language writes its examples in. */

/** Their examples are for the model alone. The words in their slots are read by `cells/`. */
const MOVE_INTENTS = ['FlipIntent', 'CorrectIntent', 'RatherIntent', 'SaidIntent', 'ShortAnswerIntent'] as const;
export type MoveIntent = (typeof MOVE_INTENTS)[number];

export type PlayIntent =
  | 'UndoIntent'
  | 'PeekIntent'
  | 'HintIntent'
  | 'RepeatHintIntent'
  | 'NewCardIntent'
  | 'FinishIntent'
  | 'ForgotIntent'
  | 'DespairIntent'
  | 'GiveUpIntent'
  | 'DropGameIntent'
  | 'StopClockIntent'
  | 'StatusIntent'
  | 'BoardIntent'
  | 'PartnerIntent'
  | 'WhoseTurnIntent'
  | 'WhatsLeftIntent'
  | 'UntriedIntent'
  | 'LastFlipIntent'
  | 'FaceUpIntent'
  | 'PairsLeftIntent'
  | 'TimeLeftIntent'
  | 'HintsLeftIntent'
  | 'ScoreIntent'
  | 'StreakIntent';

/** `StartGameIntent` and `NewGameIntent` are outright orders, and `LoneWordIntent` is any other wish for a game. */
export type StartIntent =
  | 'LetsPlayIntent'
  | 'NewGameIntent'
  | 'StartGameIntent'
  | 'LoneWordIntent'
  | 'DailyChallengeIntent'
  | 'PlayAgainIntent'
  | 'NextLevelIntent'
  | 'EasierIntent'
  | 'HarderIntent'
  | 'ModesIntent'
  | 'ThemesIntent'
  | 'ExplainIntent'
  | 'ExplainSlipsIntent'
  | 'ExplainScoringIntent'
  | 'ExplainHintsIntent'
  | 'ExplainSizesIntent'
  | 'ExplainSavingIntent';

export type SettingIntent =
  | 'PreferThemeIntent'
  | 'ShorterIntent'
  | 'MoreDetailIntent'
  | 'NormalDetailIntent'
  | 'NatoOnIntent'
  | 'NatoOffIntent'
  | 'SoundsOnIntent'
  | 'SoundsOffIntent'
  | 'GentleOnIntent'
  | 'GentleOffIntent'
  | 'SlowerIntent'
  | 'FasterIntent'
  | 'NormalSpeedIntent';

export type AccountIntent =
  | 'StatsIntent'
  | 'AchievementsIntent'
  | 'ReviewIntent'
  | 'JourneyIntent'
  | 'LeaderboardIntent'
  | 'RankIntent'
  | 'DailyLeaderboardIntent'
  | 'DailyRankIntent'
  | 'MyNameIntent'
  | 'NewNameIntent'
  | 'SupportCodeIntent'
  | 'DeleteDataIntent'
  | 'WhatCanIBuyIntent'
  | 'PriceIntent'
  | 'PurchasesIntent'
  | 'BuyIntent'
  | 'CancelPurchaseIntent';

export type TogetherIntent =
  | 'SwitchPlayerIntent'
  | 'FirstPlayerIntent'
  | 'NamePlayerIntent'
  | 'RemovePlayerIntent'
  | 'WhoIsPlayingIntent'
  | 'NamedPartyIntent'
  | 'NameSeatIntent'
  | 'JustMeIntent'
  | 'EveryoneIntent'
  | 'StartClubIntent'
  | 'JoinClubIntent'
  | 'ClubIntent'
  | 'ClubCodeIntent'
  | 'LeaveClubIntent'
  | 'NicknameIntent';

/** The examples of `CatchAllIntent` are talk that must mean nothing. */
export type TalkIntent =
  | 'GoAheadIntent'
  | 'DontIntent'
  | 'TellMoreIntent'
  | 'WaitIntent'
  | 'HelloIntent'
  | 'ThanksIntent'
  | 'CheerIntent'
  | 'GroanIntent'
  | 'WhatWasThatIntent'
  | 'CatchAllIntent';

export type CustomIntent =
  MoveIntent | PlayIntent | StartIntent | SettingIntent | AccountIntent | TogetherIntent | TalkIntent;

export type Standard =
  | 'Help'
  | 'Stop'
  | 'Cancel'
  | 'Pause'
  | 'Resume'
  | 'Repeat'
  | 'Yes'
  | 'No'
  | 'Next'
  | 'StartOver'
  | 'NavigateHome'
  | 'Fallback';

type BuiltInIntent = `AMAZON.${Standard | 'More'}Intent`;

export type IntentName = CustomIntent | BuiltInIntent;

/** The intents that words can be read as. */
export type WordIntent = Exclude<IntentName, MoveIntent>;

/** The slot that carries an intent's words: `giveUpWords`. */
export const carrierOf = (intent: IntentName): string =>
  `${intent.charAt(0).toLowerCase()}${intent.slice(1).replace(/Intent$/, 'Words')}`;

export const isMoveIntent = (name: string): name is MoveIntent => MOVE_INTENTS.some((one) => one === name);

export const isBuiltIn = (intent: IntentName): intent is BuiltInIntent => intent.startsWith('AMAZON.');
