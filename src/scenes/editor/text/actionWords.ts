import type { Action } from '../../../world/schema/script';

/** All that the editor needs to be told of a script action. Its form and first values come from its schema. */
export const ACTION_WORDS: Record<Action['do'], { en: string; ru: string }> = {
  set: { en: 'Set a flag', ru: 'Поставить флаг' },
  clear: { en: 'Clear a flag', ru: 'Снять флаг' },
  give: { en: 'Give an item', ru: 'Дать предмет' },
  take: { en: 'Take an item', ru: 'Забрать предмет' },
  caption: { en: 'Show a caption', ru: 'Показать реплику' },
  lead: { en: 'Set the objective', ru: 'Задать цель' },
  wait: { en: 'Wait', ru: 'Ждать' },
  spawn: { en: 'Make something appear', ru: 'Явить объект' },
  remove: { en: 'Remove something', ru: 'Убрать объект' },
  send: { en: 'Send an enemy', ru: 'Послать врага' },
  move: { en: 'Move a model', ru: 'Сдвинуть модель' },
  open: { en: 'Open a door', ru: 'Открыть дверь' },
  close: { en: 'Close a door', ru: 'Закрыть дверь' },
  hurt: { en: 'Hurt someone', ru: 'Нанести урон' },
  tide: { en: 'Change the tide', ru: 'Сменить прилив' },
  sound: { en: 'Play a sound', ru: 'Проиграть звук' },
  music: { en: 'Change the music', ru: 'Сменить музыку' },
  shake: { en: 'Shake the picture', ru: 'Тряхнуть кадр' },
  lights: { en: 'Dim the lights', ru: 'Приглушить свет' },
  scene: { en: 'Begin a cutscene', ru: 'Начать сцену' },
  resume: { en: 'End the cutscene', ru: 'Закончить сцену' },
  camera: { en: 'Cut to a shot', ru: 'Показать кадр' },
  teleport: { en: 'Go to a level', ru: 'Перейти на уровень' },
  ending: { en: 'End the game', ru: 'Закончить игру' },
};
