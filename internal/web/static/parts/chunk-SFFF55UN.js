/*! Includes the work of others, under the licences in parts/licenses.txt. */
var t="ee6a5b 4a9be0 f7c948 55b87a a585dd f79a45 52cbc8 f29ac0 b5d65a 6674d4 c79a6f a9d6f5 cf5b96 2c9490 f6dfae 97a3b6".split(" ");function a(n){return`#${t.at(n%t.length)}`}function c(n){let e=f=>Number.parseInt(n.slice(f,f+2),16);return .299*e(1)+.587*e(3)+.114*e(5)<128?"#ffffff":"#23262f"}export{a,c as b};
