export const takeBack = {
  button: 'Take back',
  question: (name: string) => `${name} asks to take this back`,
  agree: 'Allow it',
  refuse: 'No',
  asked: (name: string) => `${name} asks to take back a play`,
  waiting: (seconds: number, names: string) => `${seconds} s for ${names} to allow it`,
  done: (name: string) => `${name} took back a play`,
  laterPlays: 'The plays after it went back too',
  refused: (name: string) => `${name} said no, so the play stands`,
  unanswered: 'No answer, so the play stands',
  on: 'Take-backs are on',
  off: 'Take-backs are off',
};
