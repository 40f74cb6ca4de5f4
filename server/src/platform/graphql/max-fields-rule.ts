import { GraphQLError, Kind, type SelectionSetNode, type ValidationRule } from 'graphql';

/** Counts a fragment each time it is spread: a few short ones can unfold into billions of fields. */
export function maxFieldsRule(max: number): ValidationRule {
  return (context) => {
    const counted = new Map<SelectionSetNode, number>();

    function count(set: SelectionSetNode | undefined): number {
      if (!set) return 0;
      const known = counted.get(set);
      if (known !== undefined) return known;
      counted.set(set, 0); // Ends a cycle, which another rule reports.
      let fields = 0;
      for (const selection of set.selections) {
        const inner =
          selection.kind === Kind.FRAGMENT_SPREAD
            ? context.getFragment(selection.name.value)
            : selection;
        fields += Number(selection.kind === Kind.FIELD) + count(inner?.selectionSet);
      }
      counted.set(set, fields);
      return fields;
    }

    return {
      OperationDefinition({ selectionSet }) {
        if (count(selectionSet) <= max) return;
        const message = `An operation may select at most ${max} fields, with its fragments unfolded.`;
        context.reportError(new GraphQLError(message));
      },
    };
  };
}
