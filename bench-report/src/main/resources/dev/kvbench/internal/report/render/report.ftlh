<#-- From how many scenarios on their sections start folded. -->
<#assign mostOpen = 40>
<#macro marks of>
<#list of> <span class="marks">(<#items as number><a href="#n${number}" title="${page.footnotes[number - 1]}">${number}</a><#sep>,<wbr></#items>)</span></#list><#t>
</#macro>
<#macro content cell named>
<#if named && page.places[cell.text]??><a href="#s${page.places[cell.text]}">${cell.text}</a><#elseif cell.tone == "PLAIN">${cell.text}<#else><b class="${cell.tone?lower_case}">${cell.text}</b></#if><#t>
<#if cell.aside != ""> <small>${cell.aside}</small></#if><@marks cell.marks/><#t>
</#macro>
<#macro table of class="">
<div class="scroll"><table class="${class}">
<thead><tr><#list of.columns as column><th scope="col"<#if column.figures> class="figure"</#if>>${column.heading}</th></#list></tr></thead>
<tbody>
<#list of.rows as row>
<#if class == "sides" && row[1..]?filter(cell -> cell.text != "")?size == 0>
<tr class="group"><th colspan="${row?size}">${row[0].text}</th></tr>
<#else>
<tr<#if row[0].text == ""> class="continued"</#if>><#list row as cell><#assign column = of.columns[cell?index]><#t>
<td<#if column.figures> class="figure"</#if><#if !cell?is_first && column.heading != "operation"> data-label="${column.heading}"</#if>><@content cell column.heading == "scenario"/></td></#list></tr>
</#if>
</#list>
</tbody></table></div>
</#macro>
<#macro charts of>
<#list of as chart>
<figure><figcaption><span><b>${chart.title}</b><@marks chart.marks/><#if page.warnings?has_content> <span class="marks">(<a href="#general" title="Warnings that touch every scenario">all</a>)</span></#if></span><button class="save" type="button" title="Save this chart as an image">PNG</button><span class="how">${chart.note}</span></figcaption>
<div class="frame"><div class="chart" role="img" aria-label="${chart.title}" data-chart="${chart.data}"></div></div>
<#list chart.legend><div class="legend" role="group" aria-label="Contenders shown"><#items as contender><button type="button" aria-pressed="true" value="${contender}"><svg viewBox="-14 -6 28 12" width="28" height="12" aria-hidden="true"></svg>${contender}</button></#items></div></#list>
</figure>
</#list>
</#macro>
<#macro tabs of label class>
<div class="tabs">
<#if of?size gt 1><div class="switch" role="group" aria-label="${label}"><span>${label}</span><#list of as tab><button type="button" aria-pressed="${tab?is_first?c}">${tab.name}</button></#list></div></#if>
<#list of as tab><div class="panel ${class}"<#if !tab?is_first> hidden</#if>><@charts tab.charts/></div></#list>
</div>
</#macro>
<#macro notes of class title="">
<#list of><div class="notes ${class}"><#if title != ""><b>${title}</b></#if><ul><#items as note><li>${note}</li></#items></ul></div></#list>
</#macro>
<#macro points of>
<#list of><dl class="points"><#items as point><#assign class = point.alarming?then("alarm", "")>
<dt class="${class}">${point.label}</dt><dd class="${class}">${point.text}<@marks point.marks/></dd>
</#items></dl></#list>
</#macro>
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>${page.title} · kvbench</title>
<style><#include "report.css" parse=false></style>
</head>
<body>
<header>
<nav><b>kvbench</b>
<#if page.ratios?has_content><a href="#ratios">Ratios</a></#if>
<#if page.flames?has_content><a href="#profiles">Flame graphs</a></#if>
<#if page.warnings?has_content || page.footnotes?has_content><a href="#warnings">Warnings</a></#if>
<#if page.sweeps?has_content><a href="#sweeps">Sweeps</a></#if>
<a href="#scenarios">Scenarios</a><a href="#setup">Setup</a>
<button id="theme" type="button" title="Switch between light and dark">Theme</button></nav>
<h1>${page.title}</h1>
<p class="facts"><#list page.facts as fact><span>${fact}</span></#list></p>
<span id="contenders" hidden><#list page.contenders as contender><span>${contender}</span></#list></span>
</header>
<main>
<section id="summary" class="card">
<p class="lead">${page.summary.headline}<@marks page.summary.marks/></p>
<@points page.summary.points/>
<#if page.summary.table.rows?has_content><p class="muted">${page.summary.table.caption} Memory is the growth of the RSS.</p><@table page.summary.table "long"/></#if>
<#if page.summary.caveats?has_content || page.summary.command != ""><dl class="points">
<#list page.summary.caveats><dt>Warnings</dt><dd><#items as caveat><#if caveat.number gt 0><a href="#n${caveat.number}">(${caveat.number})</a> </#if>${caveat.gist}<#sep>; </#items></dd></#list>
<#if page.summary.command != ""><dt>To decide</dt><dd>${page.summary.commandNote}<br><code>${page.summary.command}</code></dd></#if>
</dl></#if>
</section>
<@notes page.failures "failures" "Trials without figures"/>
<#if page.loads?has_content>
<section id="load"><h2>Latency against rate</h2><div class="card grid"><@charts page.loads/></div></section>
</#if>
<#if page.ratios?has_content>
<section id="ratios"><h2>All ratios</h2><@tabs page.ratios "Metric" "card"/></section>
</#if>
<#list page.tables as each>
<section><h2>${each.title}</h2><p class="muted">${each.caption}</p>
<div class="card"><@table each "long"/></div></section>
</#list>
<#include "flames.ftlh">
<#if page.warnings?has_content || page.footnotes?has_content>
<section id="warnings"><h2>Warnings</h2>
<#list page.warnings><div id="general" class="notes"><b>In all scenarios</b><ul><#items as note><li>${note}</li></#items></ul></div></#list>
<#list page.footnotes><div class="card"><ol class="footnotes"><#items as note><li id="n${note?counter}">${note}</li></#items></ol></div></#list>
</section>
</#if>
<#if page.sweeps?has_content>
<section id="sweeps"><h2>Sweeps</h2><div class="card grid"><@charts page.sweeps/></div></section>
</#if>
<section id="scenarios"><h2>Scenarios</h2>
<#list page.scenarios as scenario>
<details class="card scenario" id="s${scenario?index}"<#if page.scenarios?size lte mostOpen> open</#if>>
<summary><h3>${scenario.name}</h3></summary>
<p class="muted">${scenario.parameters}<#if scenario.settings gte 0> · <a href="#settings${scenario.settings}">settings</a></#if></p>
<@notes scenario.failures "failures"/>
<#list scenario.warnings><div class="notes brief"><ul><#items as note><li>${note.text}<@marks note.marks/><#if note.detail != ""> <small>(${note.detail})</small></#if></li></#items></ul></div></#list>
<#if scenario.phases?has_content>
<div class="split<#if page.contenders?size gt 2> stacked</#if>">
<div><@table scenario.figures "sides"/>
<details><summary>More figures</summary><@table scenario.more "sides"/></details></div>
<@tabs scenario.phases "Phase" "grid"/>
</div>
</#if>
</details>
</#list>
</section>
<#include "search.ftlh">
<#include "traces.ftlh">
<section id="setup"><h2>Setup</h2>
<#if page.command != ""><div class="card"><h3>To reproduce</h3><pre><code>${page.command}</code></pre></div></#if>
<#if page.environment.rows?has_content><div class="card"><h3>Environment</h3><@table page.environment "plain"/></div></#if>
<#list page.settings as each>
<details class="card" id="settings${each?index}"<#if page.settings?size == 1> open</#if>>
<summary><h3>Effective settings<#if page.settings?size gt 1> ${each?counter}</#if></h3></summary>
<#if page.settings?size gt 1><p class="muted">${page.scenarios?filter(s -> s.settings == each?index)?map(s -> s.name)?join(", ")}</p></#if>
<@table each "plain"/></details>
</#list>
</section>
</main>
<footer class="muted">A ratio is the geometric mean over the repeats, with a 95% interval from Student's t on its logarithm.
No winner is named while the interval spans 1. Charts are drawn with Apache ECharts.</footer>
<script>
/*
<#include "echarts/NOTICE" parse=false>
<#include "echarts/LICENSE-d3" parse=false>
*/
<#include "echarts/echarts.min.js" parse=false>
</script>
<script>
"use strict";
<#include "style.js" parse=false>
<#include "ratios.js" parse=false>
<#include "charts.js" parse=false>
<#include "load.js" parse=false>
<#include "image.js" parse=false>
<#include "trace.js" parse=false>
<#include "search.js" parse=false>
<#include "page.js" parse=false>
<#include "flames.js" parse=false>
</script>
</body>
</html>
