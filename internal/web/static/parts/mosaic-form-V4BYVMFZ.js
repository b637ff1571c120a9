/*! Includes the work of others, under the licences in parts/licenses.txt. */
import{f as a,g as b,h as c,i as d,j as e}from"./chunk-ZTWFHUOD.js";import"./chunk-MKONAPME.js";import"./chunk-V4SMGQFL.js";import"./chunk-FOULKJTW.js";import"./chunk-V3NJMHY7.js";import"./chunk-HMCCUGDH.js";export{e as MosaicForm,b as mostColors,a as mostMosaicSide,d as proofOf,c as usualSettings};
