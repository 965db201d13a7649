export const hints = {
  'hints.ask': 'Ask for a hint',
  'hints.about': 'What about?',
  'hints.next': 'Hint {number} of {count}',
  'hints.again': 'Hear it again',
  'hints.whatNow': 'What should I be doing?',
  'hints.whatElse': 'Is there anything else?',
  'carrying.call': 'Call for a hint',
  'shell.hints': 'Hints asked for',
};
