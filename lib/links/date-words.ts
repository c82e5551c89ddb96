import { wordSet } from './words';

export const MONTHS = wordSet(`
  january february march april may june july august september october november december
  jan feb mar apr jun jul aug sep sept oct nov dec
  januar februar märz maerz mai juni juli oktober dezember okt dez
  janvier février fevrier mars avril juin juillet août aout septembre octobre novembre décembre decembre
  enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
  gennaio febbraio aprile maggio giugno luglio settembre ottobre dicembre
  janeiro fevereiro março maio junho julho setembro outubro novembro dezembro
  januari februari maart mei augustus maj augusti marts desember
  styczeń luty marzec kwiecień czerwiec lipiec sierpień wrzesień październik listopad grudzień
  январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь
  января февраля марта апреля мая июня июля августа сентября октября ноября декабря`);

const DAYS = wordSet(`
  monday tuesday wednesday thursday friday saturday sunday mon tue wed thu fri sat sun am pm
  montag dienstag mittwoch donnerstag freitag samstag sonntag lundi mardi mercredi jeudi vendredi samedi dimanche
  lunes martes miércoles jueves viernes sábado domingo lunedì martedì mercoledì giovedì venerdì sabato domenica
  maandag dinsdag woensdag donderdag vrijdag zaterdag zondag måndag tisdag onsdag torsdag fredag lördag söndag
  понедельник вторник среда четверг пятница суббота воскресенье`);

export const DATE_WORDS = new Set([...MONTHS, ...DAYS]);
