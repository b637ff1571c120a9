/*! Includes the work of others, under the licences in parts/licenses.txt. */
import{f as a,g as b}from"./chunk-ANEQAOGU.js";import"./chunk-TROMP6US.js";import"./chunk-I54DLUYF.js";import"./chunk-KPIEOYNF.js";export{a as paint,b as portraitOf};
