export const hints = {
  'hints.ask': 'Попросить подсказку',
  'hints.about': 'О чём спросить?',
  'hints.next': 'Подсказка {number} из {count}',
  'hints.again': 'Послушать снова',
  'hints.whatNow': 'Что мне делать?',
  'hints.whatElse': 'Есть что-то ещё?',
  'carrying.call': 'Спросить совета',
  'shell.hints': 'Взято подсказок',
};
