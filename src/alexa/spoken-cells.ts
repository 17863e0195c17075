import { type Cell, parseCell } from '../engine/cell.ts';
import { ENGLISH } from '../engine/hearing/english.ts';
import { type Hearing, hearCells } from '../engine/hearing/grammar.ts';
import type { Slot, Slots } from './envelope.ts';

const SPOKEN_ORDER = ['first', 'second', 'third', 'column', 'row', 'choice'];

export const moveSlots = (slots: Slots): Slot[] => SPOKEN_ORDER.flatMap((name) => slots[name] ?? []);

export const cellIn = ({ id, text }: Slot): Cell | null => parseCell(id ?? text);

/** Alexa's resolved cells come first. Failing that, she may have split the phrase wrongly, so it is read whole. */
export function hearSlots(slots: Slots): Hearing {
  const filled = moveSlots(slots);
  const cells = filled.flatMap((slot) => cellIn(slot) ?? []);
  if (cells.length > 0 && cells.length === filled.length)
    return { heard: { kind: 'cells', readings: [cells], isSure: true }, isCorrection: false };

  const apart = hearCells(filled.map((slot) => cellIn(slot) ?? slot.text).join(' and '), ENGLISH);
  if (filled.length < 2 || isSure(apart)) return apart;
  const whole = hearCells(filled.map(({ text }) => text).join(' '), ENGLISH);
  return isSure(whole) || apart.heard.kind === 'nothing' ? whole : apart;
}

export const isSure = ({ heard }: Hearing): boolean => heard.kind === 'cells' && heard.isSure;
