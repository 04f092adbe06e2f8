export const names = {
  help: 'Keep this name, or tap it to type your own.',
  of: (mood: string, animal: string) => `${mood} ${animal}`,
  moods: ['Happy', 'Lucky', 'Merry', 'Sunny', 'Jolly', 'Calm', 'Clever', 'Brave', 'Kind', 'Swift', 'Wise', 'Bold'],
  animals: ['Panda', 'Koi', 'Magpie', 'Crane', 'Deer', 'Tiger', 'Otter', 'Robin', 'Swan', 'Koala', 'Owl', 'Fox'],
};
