export const mechanisms = {
  'mechanisms.choose': 'Выбрать',
  'mechanisms.hold': 'Взяться',
  'mechanisms.move': 'Двигать',
  'mechanisms.letGo': 'Отпустить',
  'mechanisms.work': 'Применить',
  'mechanisms.drag': 'Потяните',
  'mechanisms.tap': 'Коснитесь',
  'mechanisms.leave': 'Отойти',
  'mechanisms.wrong': 'Не поддаётся.',
  'mechanisms.on': 'вкл.',
  'mechanisms.off': 'выкл.',
  'mechanisms.empty': 'пусто',
};
