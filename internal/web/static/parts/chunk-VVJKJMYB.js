/*! Includes the work of others, under the licences in parts/licenses.txt. */
var e={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},n=({ctrlKey:r,metaKey:o,altKey:t})=>r||o||t;export{e as a,n as b};
