/*! Includes the work of others, under the licences in parts/licenses.txt. */
var[s,n]=[8,60],c=6e4;function r(t){return[...(t.toLowerCase().match(/[\p{L}\p{N}]+/gu)??["puzzle"]).slice(0,s).join("-")].slice(0,n).join("")}function i(t,o){let e=document.createElement("a");e.href=URL.createObjectURL(t),e.download=o,e.click(),setTimeout(()=>URL.revokeObjectURL(e.href),c)}export{r as a,i as b};
