using System.Collections;
using DshComputer.Interop;

namespace DshComputer.Bridge;

/// <param name="excludesOffscreen">True if nothing off screen can match, which spares a long list most of its rows.</param>
internal sealed class Condition(Func<Node, bool> matches, bool excludesOffscreen = false) : IUIAutomationCondition
{
    public static Condition True { get; } = new(_ => true);

    public static Condition False { get; } = new(_ => false);

    /// <summary>A node's children are controls already. Only a cache request with the true condition as its filter sees the others.</summary>
    public static Condition ControlView { get; } = new(_ => true);

    private bool ExcludesOffscreen => excludesOffscreen;

    public static Condition From(IUIAutomationCondition? condition) => condition as Condition ?? throw Errors.NullArgument();

    public static Condition Property(PropertyId id, object expected) => new(
        node => StructuralComparisons.StructuralEqualityComparer.Equals(Properties.Read(node, id) ?? Properties.DefaultOf(id), expected),
        id == PropertyId.IsOffscreen && expected is false);

    public bool Matches(Node node) => matches(node);

    public Condition And(Condition other) => new(node => Matches(node) && other.Matches(node), ExcludesOffscreen || other.ExcludesOffscreen);

    public Condition Or(Condition other) => new(node => Matches(node) || other.Matches(node), ExcludesOffscreen && other.ExcludesOffscreen);

    public Condition Not() => new(node => !Matches(node));

    /// <summary>The children in the view that this condition defines: one that does not match gives way to its own.</summary>
    public IEnumerable<Node> ViewChildrenOf(Node node) => this == True
        ? node.RawChildren
        : CandidatesIn(node).SelectMany(child => Matches(child) ? [child] : ViewChildrenOf(child));

    /// <summary>The matches within a scope, in document order.</summary>
    public IEnumerable<Node> Search(Node node, TreeScope scope)
    {
        IEnumerable<Node> self = scope.HasFlag(TreeScope.Element) && Matches(node) ? [node] : [];
        return self.Concat(scope switch
        {
            _ when scope.HasFlag(TreeScope.Descendants) => node.Children.SelectMany(child => Search(child, TreeScope.Subtree)),
            _ when scope.HasFlag(TreeScope.Children) => CandidatesIn(node).Where(Matches),
            _ => [],
        });
    }

    private IEnumerable<Node> CandidatesIn(Node node) => ExcludesOffscreen ? node.ChildrenInView : node.Children;
}
