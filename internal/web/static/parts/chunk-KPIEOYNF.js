/*! Includes the work of others, under the licences in parts/licenses.txt. */
function o(){return crypto.getRandomValues(new BigUint64Array(2)).join("-")}function i(r,e,n=[]){return{id:o(),opening:o(),base:o(),edits:0,listed:e,past:n,current:r}}function t({opening:r,base:e,edits:n}){return n>0?`${r}/${n}`:e}export{o as a,i as b,t as c};
