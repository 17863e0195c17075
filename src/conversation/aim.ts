import type { TimeOfDay } from '../engine/calendar.ts';
import type { GameRequest, Guard } from '../engine/commands.ts';
import type { Cell } from '../engine/game/cell.ts';
import type { Contest } from '../engine/game/result.ts';
import type { CardId } from '../engine/game/themes.ts';
import type { DisplayName } from '../engine/player/account.ts';
import type { ClubTables } from '../engine/player/club.ts';
import type { Headcount, Placing, Rank } from '../engine/player/leaderboard.ts';
import type { Details, HeardName } from '../hearing/details.ts';
import type { Confirmed, KindWith, Meaning, MeaningOf } from '../hearing/meaning.ts';
import type { Sentences } from '../language/language.ts';
import type { RecentDay } from '../language/sentences/daily.ts';
import type { GameOffer } from '../language/sentences/dialogue.ts';
import type { ReminderOutcome } from '../language/sentences/reminders.ts';
import type { Speech } from '../language/speech.ts';
import type { Plan, Scene } from './scene.ts';
import type { AfterTrip, NamedMember, PersonalAim, Question } from './session.ts';

/** The aims that a topic can answer with the player alone to hand, or with the facts that they carry. */
export type PlannedAim =
  | MeaningOf<Exclude<Meaning['kind'], ErrandMeaning>>
  | {
      readonly kind:
        | 'launch'
        | 'declined'
        | 'askAgain'
        | 'needYesOrNo'
        | 'askToDelete'
        | 'keepData'
        | 'declineOffer'
        | 'describePass'
        | 'mend'
        | 'declineMend';
    }
  | { readonly kind: 'doubted'; readonly order: Confirmed }
  | { readonly kind: 'declineGame'; readonly offer: GameOffer; readonly isGuess?: boolean }
  | { readonly kind: 'flip'; readonly cells: readonly Cell[]; readonly correcting: boolean }
  | { readonly kind: 'hintAbout'; readonly card: CardId }
  | { readonly kind: 'deal'; readonly request: GameRequest; readonly guard: Guard }
  | { readonly kind: 'portions'; readonly portions: readonly Speech[] }
  | { readonly kind: 'ask'; readonly question: Question }
  | {
      readonly kind: 'purchaseEnded';
      readonly result: 'bought' | 'declined' | 'pending' | 'other';
      readonly wanted: AfterTrip;
    }
  /** `found` is null if the leaderboard could not be read, and `placings` if only the rank was asked for. */
  | {
      readonly kind: 'tellLeaderboard';
      readonly contest: Contest;
      readonly mayMeanDaily: boolean;
      readonly found: { readonly own: Rank; readonly placings: readonly Placing[] | null } | null;
    }
  /** `count` is null if it could not be read. */
  | { readonly kind: 'tellPlayerCount'; readonly contest: Contest; readonly count: Headcount | null }
  | { readonly kind: 'tellSupportCode'; readonly code: string }
  | { readonly kind: 'declineReminder' }
  | { readonly kind: 'askForPermission'; readonly time: TimeOfDay }
  | { readonly kind: 'reminderNews'; readonly news: ReminderOutcome | TimeOfDay }
  | HouseholdNews
  | ClubNews;

type HouseholdNews =
  | { readonly kind: 'listPlayers'; readonly others: readonly NamedMember[] }
  | { readonly kind: 'playerAdded'; readonly isFirstNameless: boolean }
  /** With a voice that nobody is known by yet. */
  | { readonly kind: 'playerChosen'; readonly voice: string | null }
  | { readonly kind: 'playerNamed' | 'voiceKnown' | 'householdFull' }
  | { readonly kind: 'playerRemoved'; readonly member: NamedMember }
  | { readonly kind: 'nameTaken' | 'noSuchPlayer' | 'notAdded'; readonly name: string }
  | { readonly kind: 'badName'; readonly fault: NameFault; readonly purpose: NamePurpose | null };

type ClubNews =
  | { readonly kind: 'tellClubCode'; readonly code: string; readonly isNew: boolean }
  | { readonly kind: 'clubJoined'; readonly members: number }
  | { readonly kind: 'clubNotJoined'; readonly why: keyof Sentences['club']['notJoined'] }
  | { readonly kind: 'clubTables'; readonly tables: ClubTables; readonly day: RecentDay }
  | { readonly kind: 'tellRivalry'; readonly tables: ClubTables; readonly asked: Details['rivalry'] }
  | { readonly kind: 'nicknamed'; readonly member: DisplayName; readonly nickname: string }
  | { readonly kind: 'noClub' | 'clubLeft' | 'noSuchMember' };

type NameFault = Extract<HeardName, { fault: string }>['fault'];
export type NamePurpose = Extract<Question, { kind: 'name' }>['purpose'];

type ErrandMeaning = KindWith<{ runs: 'errand' | 'change' }>;

/** The aims that the way in must first fetch or do something for. It comes back with a planned aim, or with the reply. */
export type Errand =
  | MeaningOf<ErrandMeaning>
  | {
      readonly kind: 'nameNewcomer';
      readonly joined: number;
      readonly displayName: DisplayName;
      readonly who: HeardName;
    }
  | { readonly kind: 'eraseEveryone' }
  | { readonly kind: 'setReminder'; readonly time: TimeOfDay; readonly wasJustAllowed?: boolean }
  /** With no member, it is the session's own player. */
  | { readonly kind: 'erasePlayer'; readonly member?: NamedMember }
  | { readonly kind: 'offerToAdd'; readonly name: string }
  /** It is settled who is meant: the speaker, or with none the present player. */
  | { readonly kind: 'meantFor'; readonly speaker: NamedMember | null; readonly asked: PersonalAim }
  | { readonly kind: 'addPlayer'; readonly name: string; readonly voice: string | null }
  | { readonly kind: 'knowVoice'; readonly voice: string };

/** What a request is after: what was meant, once the open question has had its say. */
export type Aim = Meaning | PlannedAim | Errand;

export type AimOf<Kind extends Aim['kind']> = Aim & { readonly kind: Kind };

/** What to do about each kind of aim, given the scene before anything is decided. */
export type Plans = { readonly [Kind in PlannedAim['kind']]: (aim: AimOf<Kind>, before: Scene) => Plan };

/** The plans that one file of `topics/` has. Between them they must have all. */
export type Topic = Partial<Plans>;
