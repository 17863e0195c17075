import type { Handler } from '../exchange.ts';
import type { IntentName } from '../model/intents.ts';
import * as account from './account.ts';
import * as answers from './answers.ts';
import * as bearings from './bearings.ts';
import { help, repeat, resume, stop, wait } from './coming-and-going.ts';
import * as corrections from './corrections.ts';
import * as leaderboards from './leaderboards.ts';
import * as moves from './moves.ts';
import { modes, prefer, preferTheme, themes } from './preferences.ts';
import * as shop from './shop.ts';
import * as starting from './starting.ts';

/** Its type holds it to the model: every intent has a handler, and every handler an intent. */
export const INTENT_HANDLERS: Readonly<Record<IntentName, Handler>> = {
  FlipIntent: moves.flip,
  CorrectIntent: corrections.correct,
  RatherIntent: corrections.rather,
  SaidIntent: corrections.said,
  UndoIntent: corrections.undo,
  ShortAnswerIntent: moves.flip,
  HintIntent: moves.hint,
  RepeatHintIntent: bearings.lastHint,
  GiveUpIntent: answers.giveUp,
  StopClockIntent: moves.stopClock,

  StartGameIntent: starting.startGame,
  LoneWordIntent: starting.loneWord,
  DailyChallengeIntent: starting.dailyChallenge,
  PlayAgainIntent: starting.playAgain,

  StatusIntent: bearings.status,
  WhatsLeftIntent: bearings.left,
  PeekIntent: bearings.peek,
  UntriedIntent: bearings.untried,
  LastFlipIntent: bearings.lastFlip,

  ModesIntent: modes,
  ThemesIntent: themes,
  PreferThemeIntent: preferTheme,
  ShorterIntent: prefer({ detail: 'brief' }),
  MoreDetailIntent: prefer({ detail: 'full' }),
  NormalDetailIntent: prefer({ detail: 'normal' }),
  NatoOnIntent: prefer({ nato: true }),
  NatoOffIntent: prefer({ nato: false }),
  SoundsOnIntent: prefer({ sounds: true }),
  SoundsOffIntent: prefer({ sounds: false }),

  StatsIntent: account.stats,
  AchievementsIntent: account.achievements,
  ReviewIntent: account.review,
  ExplainSlipsIntent: account.explainSlips,
  MyNameIntent: account.myName,
  NewNameIntent: account.newName,
  DeleteDataIntent: account.askToDelete,

  LeaderboardIntent: leaderboards.classicList,
  RankIntent: leaderboards.classicRank,
  DailyLeaderboardIntent: leaderboards.dailyList,
  DailyRankIntent: leaderboards.dailyRank,

  WhatCanIBuyIntent: shop.whatCanIBuy,
  PurchasesIntent: shop.purchases,
  BuyIntent: shop.buy,
  CancelPurchaseIntent: shop.cancelPurchase,

  WaitIntent: wait,
  GoAheadIntent: answers.goAhead,
  LetsPlayIntent: answers.letsPlay,
  'AMAZON.HelpIntent': help,
  'AMAZON.StopIntent': stop,
  'AMAZON.CancelIntent': stop,
  'AMAZON.PauseIntent': stop,
  'AMAZON.NavigateHomeIntent': stop,
  'AMAZON.ResumeIntent': resume,
  'AMAZON.RepeatIntent': repeat,
  'AMAZON.YesIntent': answers.yes,
  'AMAZON.NoIntent': answers.no,
  'AMAZON.MoreIntent': answers.more,
  'AMAZON.StartOverIntent': starting.playAgain,
  'AMAZON.FallbackIntent': moves.fallback,
};
