<#if page.flames?has_content || page.profileProblems?has_content>
<section id="profiles"><h2>Flame graphs</h2>
<p class="muted">A function stands above those that it calls, and is as wide as its time. Click one to zoom.
In a diff, red takes more time of its own per operation than in the other contender, blue less, and yellow is new.</p>
<@notes page.profileProblems "brief"/>
<#list page.flames as group>
<div class="card tabs"><h3>${group.title}</h3>
<div class="switch" role="group" aria-label="Graph"><#list group.graphs as graph><button type="button" aria-pressed="${graph?is_first?c}">${graph.name}</button></#list></div>
<#list group.graphs as graph><div class="panel"<#if !graph?is_first> hidden</#if>><iframe class="flame" title="${graph.name}" sandbox="allow-scripts allow-modals" height="${graph.pixels}" data-page="${graph.html}"></iframe></div></#list>
</div>
</#list>
</section>
</#if>
