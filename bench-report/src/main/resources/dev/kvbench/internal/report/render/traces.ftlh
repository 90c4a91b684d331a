<#list traces>
<section id="traces"><h2>What was replayed</h2>
<#items as trace>
<div class="card"><h3>${trace.scenarios?join(", ")}</h3>
<div class="scroll"><table class="plain"><tbody><#list trace.facts as name, fact><tr><th scope="row">${name}</th><td>${fact}</td></tr></#list></tbody></table></div>
<@table trace.sizes "plain"/>
<@notes trace.notes "brief"/>
<div class="grid"><@charts trace.charts/></div>
</div>
</#items>
</section>
</#list>
