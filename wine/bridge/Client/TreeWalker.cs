using DshComputer.Interop;

namespace DshComputer.Bridge;

/// <summary>Walks the control view, one call a step. Past the end of the tree it gives null.</summary>
internal sealed class TreeWalker(Transactions transactions) : IUIAutomationTreeWalker
{
    [ThreadStatic] private static SiblingWalk? walk;

    public IUIAutomationElement? GetParentElement(IUIAutomationElement element) => GetParentElementBuildCache(element, CacheRequest.Nothing);

    public IUIAutomationElement? GetFirstChildElement(IUIAutomationElement element) => GetFirstChildElementBuildCache(element, CacheRequest.Nothing);

    public IUIAutomationElement? GetLastChildElement(IUIAutomationElement element) => GetLastChildElementBuildCache(element, CacheRequest.Nothing);

    public IUIAutomationElement? GetNextSiblingElement(IUIAutomationElement element) => GetNextSiblingElementBuildCache(element, CacheRequest.Nothing);

    public IUIAutomationElement? GetPreviousSiblingElement(IUIAutomationElement element) => GetPreviousSiblingElementBuildCache(element, CacheRequest.Nothing);

    public IUIAutomationElement? GetParentElementBuildCache(IUIAutomationElement element, IUIAutomationCacheRequest request) =>
        Step(element, request, node => node.Parent);

    public IUIAutomationElement? GetFirstChildElementBuildCache(IUIAutomationElement element, IUIAutomationCacheRequest request) =>
        Step(element, request, node => node.FirstChild);

    public IUIAutomationElement? GetLastChildElementBuildCache(IUIAutomationElement element, IUIAutomationCacheRequest request) =>
        Step(element, request, node => node.Children.LastOrDefault());

    public IUIAutomationElement? GetNextSiblingElementBuildCache(IUIAutomationElement element, IUIAutomationCacheRequest request)
    {
        Element start = Element.From(element);
        if (walk?.Continues(start, request) != true)
        {
            walk = new SiblingWalk(transactions, request);
        }

        return walk.Next(start);
    }

    public IUIAutomationElement? GetPreviousSiblingElementBuildCache(IUIAutomationElement element, IUIAutomationCacheRequest request) =>
        Step(element, request, node => node.Sibling(-1));

    public IUIAutomationElement NormalizeElement(IUIAutomationElement element) => throw new NotImplementedException();

    private Element? Step(IUIAutomationElement element, IUIAutomationCacheRequest request, Func<Node, Node?> move)
    {
        Node start = Element.From(element).Node;
        return transactions.Fetch(start, () => move(start) is { } reached ? CacheRequest.From(request).Build(transactions, reached) : null);
    }
}
