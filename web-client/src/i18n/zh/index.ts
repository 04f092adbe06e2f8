import { bidding } from './bidding';
import { calls } from './calls';
import { cards } from './cards';
import { comfort } from './comfort';
import { common } from './common';
import { days } from './days';
import { history } from './history';
import { home } from './home';
import { house } from './house';
import { lobby } from './lobby';
import { names } from './names';
import { outcomes } from './outcomes';
import { refusals } from './refusals';
import { result } from './result';
import { retake } from './retake';
import { room } from './room';
import { sets } from './sets';
import { slowPace } from './slow-pace';
import { table } from './table';
import { takeBack } from './take-back';
import { waiting } from './waiting';
import { watching } from './watching';

export const zh = {
  bidding,
  calls,
  cards,
  comfort,
  common,
  days,
  history,
  home,
  house,
  lobby,
  names,
  outcomes,
  refusals,
  result,
  retake,
  room,
  sets,
  slowPace,
  table,
  takeBack,
  waiting,
  watching,
};
