export const STYLE = `
:root{color-scheme:light dark;--paper:#fff;--ink:#1f2328;--dim:#59636e;--line:#d1d9e0;--shade:#f6f8fa;--link:#0860ca;
--red:#c21c2c;--amber:#8a5a00;--violet:#6f42c1;--green:#17702f}
@media(prefers-color-scheme:dark){:root{--paper:#0f1318;--ink:#e6edf3;--dim:#9ba6b2;--line:#313943;--shade:#171d24;
--link:#6cb0ff;--red:#ff8279;--amber:#e3b341;--violet:#c4a2ff;--green:#56c969}}
html{scroll-padding-top:3.5rem}
body{max-width:70rem;margin:0 auto;padding:1.5rem 1rem 4rem;background:var(--paper);color:var(--ink);
font:14px/1.5 system-ui,sans-serif;overflow-wrap:anywhere}
.broken{--tone:var(--red)}.suspect{--tone:var(--amber)}.unknown{--tone:var(--violet)}.ok{--tone:var(--green)}
.skipped,.pending,.ignored,.notes{--tone:var(--dim)}
h1{margin:0;font-size:1.5rem}h2{margin:2rem 0 .75rem;font-size:1.2rem}h2.minor{margin:1rem 0 0;font-size:1em}
h3{margin:1.5rem 0 .5rem;font-size:1rem;color:var(--tone)}
p{margin:.25rem 0}ul,ol{margin:0;padding:0;list-style:none}
a{color:var(--link);text-underline-offset:2px}
small,.dim,dt,code,.gaps{color:var(--dim);font-size:inherit;font-weight:400}
code{font:12px ui-monospace,monospace}
.notice{margin:.75rem 0;padding:.5rem .75rem;border-left:3px solid var(--amber);background:var(--shade)}
.tiles{display:grid;grid-template-columns:repeat(auto-fill,minmax(8.25rem,1fr));gap:.5rem;margin-top:1rem}
.tile{padding:.5rem .75rem;border:1px solid var(--line);border-radius:8px;color:inherit;text-decoration:none}
.tile:hover,summary:hover{background:var(--shade)}
.tile b{display:block;font-size:1.4rem;line-height:1.2;color:var(--tone)}
nav{position:sticky;top:0;z-index:1;display:flex;gap:1.5rem;margin-top:1rem;padding:.6rem 0;
border-bottom:1px solid var(--line);background:var(--paper);font-weight:600}
.group{margin-bottom:.5rem;border:1px solid var(--line);border-radius:8px;overflow:hidden}.group:empty{display:none}
.group>*+details{border-top:1px solid var(--line)}
.group>.sections{padding-left:1.25rem;border:0}
.group>summary{background:var(--shade)}.group>summary>span{color:var(--dim)}
summary{display:flex;flex-wrap:wrap;gap:0 .75rem;align-items:baseline;padding:.4rem .75rem;cursor:pointer;outline-offset:-2px}
summary::before{content:"";width:5px;height:5px;border:solid var(--dim);border-width:0 1.5px 1.5px 0;
transform:translateY(-2px) rotate(-45deg)}
[open]>summary::before{transform:translateY(-3px) rotate(45deg)}
summary>span{flex:1 1 12rem}summary>b{width:2em;color:var(--tone)}summary>strong[class]{color:var(--tone)}
summary>i{padding:0 .5rem;border:1px solid var(--line);border-radius:1rem;font-size:12px;font-style:normal}
dl{display:grid;grid-template-columns:6rem 1fr;gap:.25rem .75rem;margin:0;padding:0 .75rem .75rem 2rem}dd{margin:0}
li{min-height:24px}ol li+li::before{content:"→ ";color:var(--dim)}
.links{padding:0 .75rem .75rem 2rem}.links li{padding-left:12rem}
.links b{float:left;width:11.5rem;margin-left:-12rem;color:var(--tone,var(--dim));font-weight:500}
.links li::after{content:"";display:block;clear:both}
@media(max-width:40rem){dl{display:block}.links li{padding:0}.links b{display:block;float:none;margin:0}}
`;
