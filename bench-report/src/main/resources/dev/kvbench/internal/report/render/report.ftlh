<#-- How many results of a kind the summary names, and from how many scenarios on their sections start folded. -->
<#assign mostNamed = 9 mostOpen = 40>
<#macro table of class="">
<div class="scroll"><table class="${class}">
<thead><tr><#list of.columns as column><th scope="col"<#if column.figures> class="figure"</#if>>${column.heading}</th></#list></tr></thead>
<tbody>
<#list of.rows as row>
<#if class == "sides" && row[1..]?filter(cell -> cell.text != "")?size == 0>
<tr class="group"><th colspan="${row?size}">${row[0].text}</th></tr>
<#else>
<tr<#if row[0].text == ""> class="continued"</#if>><#list row as cell><td<#if of.columns[cell?index].figures> class="figure"</#if>><#if cell.tone == "PLAIN">${cell.text}<#else><b class="${cell.tone?lower_case}">${cell.text}</b></#if><#if cell.aside != ""> <small>${cell.aside}</small></#if></td></#list></tr>
</#if>
</#list>
</tbody></table></div>
</#macro>
<#macro charts of>
<#list of as chart>
<figure><figcaption><b>${chart.title}</b><button class="save" type="button" title="Save this chart as an image">PNG</button><span>${chart.note}</span></figcaption>
<div class="frame"><div class="chart" role="img" aria-label="${chart.title}" data-chart="${chart.data}"></div></div></figure>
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
<#macro results of verdict class>
<dt class="${class}">${verdict}</dt>
<dd><#list of[0..*mostNamed] as link><a href="#s${link.scenario}">${link.title}<#if class != "muted"> <b class="${class}">${link.ratio}</b></#if></a><#else><span class="muted">nowhere</span></#list>
<#if of?size gt mostNamed><span class="muted">and ${of?size - mostNamed} more</span></#if></dd>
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
<#if page.sweeps?has_content><a href="#sweeps">Sweeps</a></#if>
<a href="#scenarios">Scenarios</a><a href="#setup">Setup</a>
<button id="theme" type="button" title="Switch between light and dark">Theme</button></nav>
<h1>${page.title}</h1>
<p class="facts"><#list page.facts as fact><span>${fact}</span></#list></p>
<span id="contenders" hidden><#list page.contenders as contender><span>${contender}</span></#list></span>
</header>
<main>
<section id="summary">
<#list page.summaries as summary>
<p class="lead">${summary.sentence}</p>
<#if summary.scores?has_content>
<div class="cards">
<div class="card"><h3>Throughput of ${summary.contender} over ${summary.baseline}</h3>
<dl class="results">
<@results summary.faster "faster" "better"/>
<@results summary.slower "slower" "worse"/>
<@results summary.undecided "undecided" "muted"/>
</dl></div>
<div class="card"><h3>All verdicts on ${summary.contender}</h3>
<table class="scores"><thead><tr><td></td><th scope="col">better</th><th scope="col">undecided</th><th scope="col">worse</th></tr></thead><tbody>
<#list summary.scores as score>
<tr><th scope="row">${score.metric}</th><td class="${(score.better gt 0)?then('better', 'muted')}">${score.better}</td><td class="muted">${score.undecided}</td><td class="${(score.worse gt 0)?then('worse', 'muted')}">${score.worse}</td></tr>
</#list>
</tbody></table></div>
</div>
</#if>
</#list>
<@notes page.failures "failures" "Trials without figures"/>
<@notes page.warnings "warnings" "Warnings that touch every scenario"/>
</section>
<#if page.ratios?has_content>
<section id="ratios"><h2>All ratios</h2><@tabs page.ratios "Metric" "card"/></section>
</#if>
<#list page.tables as each>
<section><h2>${each.title}</h2><p class="muted">${each.caption}</p>
<div class="card"><@table each "long"/>
<#if each?is_first><#list page.footnotes><ol class="footnotes"><#items as note><li>${note}</li></#items></ol></#list></#if>
</div></section>
</#list>
<#if page.sweeps?has_content>
<section id="sweeps"><h2>Sweeps</h2><div class="card grid"><@charts page.sweeps/></div></section>
</#if>
<section id="scenarios"><h2>Scenarios</h2>
<#list page.scenarios as scenario>
<details class="card scenario" id="s${scenario?index}"<#if page.scenarios?size lte mostOpen> open</#if>>
<summary><h3>${scenario.name}</h3></summary>
<p class="muted">${scenario.parameters}<#if scenario.settings gte 0> · <a href="#settings${scenario.settings}">settings</a></#if></p>
<@notes scenario.failures "failures"/>
<#list scenario.warnings><div class="notes brief"><ul><#items as note><li>${note.text}<#if note.detail != ""> <small>(${note.detail})</small></#if></li></#items></ul></div></#list>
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
<#include "page.js" parse=false>
</script>
</body>
</html>
