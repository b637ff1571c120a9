/*! Includes the work of others, under the licences in parts/licenses.txt. */
function n(t){return[...(t.toLowerCase().match(/[\p{L}\p{N}]+/gu)??["puzzle"]).slice(0,8).join("-")].slice(0,60).join("")}function r(t,o){let e=document.createElement("a");e.href=URL.createObjectURL(t),e.download=o,e.click(),setTimeout(()=>URL.revokeObjectURL(e.href),6e4)}export{n as a,r as b};
