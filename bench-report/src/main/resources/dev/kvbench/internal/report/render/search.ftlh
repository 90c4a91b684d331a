<#list searches>
<section id="search"><h2>The search</h2>
<#items as search>
<div class="card"><h3>${search.contender}</h3>
<p class="muted">${search.facts}</p>
<@charts search.charts/>
<#if search.options.rows?has_content><@table search.options "plain"/></#if>
<details><summary>All trials</summary><@table search.steps "plain"/></details>
</div>
</#items>
</section>
</#list>
