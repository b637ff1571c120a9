/*! Includes the work of others, under the licences in parts/licenses.txt. */
function s(r,m){let e=new Map;for(let t of r){let o=m(t),n=e.get(o)??[];n.push(t),e.set(o,n)}return[...e]}export{s as a};
